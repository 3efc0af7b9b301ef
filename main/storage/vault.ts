import type { Backup } from '../../app/campaign/view'
import { Refusal } from '../../app/input/refusal'
import { logError } from '../log'
import { OneAtATime } from '../one-at-a-time'
import { Thread } from '../workers'
import { Unsaved } from './faults'
import { isBackedUp } from './manifests'
import type { Store } from './store'
import type { Chore, Chores } from './vault.worker'

const FIRST_BACKUP_MS = 15_000
const BACKUP_EVERY_MS = 5 * 60_000
const IDLE_MS = 3_000

/** Backups, restores and whole-campaign files, done in a thread of their own. */
export class Backups {
  readonly #thread = new Thread<Chore, unknown>('vault', 'Work on the backups', IDLE_MS)
  #timer: NodeJS.Timeout | undefined
  readonly #backups = new OneAtATime()

  async run<Name extends keyof Chores>(
    name: Name,
    ...args: Parameters<Chores[Name]>
  ): Promise<Awaited<ReturnType<Chores[Name]>>> {
    return (await this.#thread.run({ name, args })) as Awaited<ReturnType<Chores[Name]>>
  }

  /** The files are copied while play goes on; only the check for what has changed meanwhile holds up the queue. */
  backUp({ folder, queue }: Store, reason: Backup['reason']): Promise<Backup> {
    // One at a time, or pruning after one would remove what the next has just gathered.
    return this.#backups.run(async () => {
      const known = await this.run('gather', folder)
      const taken = await queue.inTurn(() => this.run('takeBackup', folder, reason, known))
      await this.run('pruneBackups', folder)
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
