import type { Backup } from '../../app/campaign/view'
import { Refusal } from '../../app/input/refusal'
import { logError } from '../log'
import { OneAtATime } from '../one-at-a-time'
import type { JobThread } from '../workers'
import type { BackupJobs } from './backups.worker'
import { Unsaved } from './faults'
import { isBackedUp } from './manifests'
import type { Store } from './store'

const FIRST_BACKUP_MS = 15_000
const BACKUP_EVERY_MS = 5 * 60_000

/** Backs up the open campaign as it changes. */
export class BackupSchedule {
  #timer: NodeJS.Timeout | undefined
  readonly #backups = new OneAtATime()

  constructor(private readonly thread: JobThread<BackupJobs>) {}

  /** The files are copied while play goes on; only the check for what has changed meanwhile holds up the queue. */
  backUp({ folder, queue }: Store, reason: Backup['reason']): Promise<Backup> {
    // One at a time, or pruning after one would remove what the next has just gathered.
    return this.#backups.run(async () => {
      const known = await this.thread.call('gather', folder)
      const taken = await queue.inTurn(() => this.thread.call('takeBackup', folder, reason, known))
      await this.thread.call('pruneBackups', folder)
      // The next backup is minutes away, and the thread holds a whole campaign.
      this.thread.rest()
      return taken
    })
  }

  async backUpIfChanged(store: Store): Promise<void> {
    try {
      if (!isBackedUp(store.folder)) await this.backUp(store, 'automatic')
    } catch (error) {
      if (!(error instanceof Refusal)) logError('Taking a backup', error)
      else if (!store.queue.trouble) store.queue.report(new Unsaved('failed', error.message))
    }
  }

  watch(store: Store, delay = FIRST_BACKUP_MS): void {
    this.#timer = setTimeout(() => {
      this.watch(store, BACKUP_EVERY_MS)
      void this.backUpIfChanged(store)
    }, delay).unref()
  }

  async stopWatching(): Promise<void> {
    clearTimeout(this.#timer)
    await this.#backups.settled()
  }
}
