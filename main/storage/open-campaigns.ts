import { EventEmitter } from 'node:events'
import { statSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { searchFor } from '../../app/campaign/history/history'
import type { HistoryPage, HistoryQuery } from '../../app/campaign/history/history-query'
import type { Backup, CampaignView, OpenFailure, PlayView, Update } from '../../app/campaign/view'
import { Refusal } from '../../app/input/refusal'
import { count } from '../../app/text/words'
import { OneAtATime } from '../one-at-a-time'
import { JobThread, Thread } from '../workers'
import { BackupSchedule } from './backup-schedule'
import type { BackupJobs } from './backups.worker'
import { type CampaignOptions, contentsFor, createCampaign, freeFolder } from './create'
import { Unopenable } from './faults'
import type { HistoryJob } from './history.worker'
import { CAMPAIGN_FILE } from './layout'
import { whileLocked } from './lock'
import { PlaySession } from './play-session'
import { Store } from './store'

interface OpenCampaignsEvents {
  /** Another campaign is open, or none, or the same one has been read again. */
  appState: []
  updated: [Update]
  /** Every change on the table. */
  session: [PlayView | null]
  replaced: [PlayView | null]
}

/** Which campaign the app has open. */
export class OpenCampaigns extends EventEmitter<OpenCampaignsEvents> {
  failure: OpenFailure | null = null
  readonly #files = new JobThread<BackupJobs>('backups', 'Work on the backups')
  readonly #backups = new BackupSchedule(this.#files)
  readonly #historian = new Thread<HistoryJob, HistoryPage>('history', 'Reading the history')
  #open: { store: Store; session: PlaySession } | null = null
  readonly #turns = new OneAtATime()

  /** `home` is where campaigns go unless the user says otherwise. */
  constructor(readonly home: string) {
    super()
  }

  get store(): Store {
    return (this.#open ?? nothingOpen()).store
  }

  get session(): PlaySession {
    return (this.#open ?? nothingOpen()).session
  }

  get view(): CampaignView | null {
    return this.#open?.store.view ?? null
  }

  get playView(): PlayView | null {
    return this.#open?.session.playView ?? null
  }

  /** Of the open campaign, or of the one that failed to open. */
  get folder(): string {
    return this.failure?.folder ?? this.store.folder
  }

  /** Resolves once no campaign is being opened or closed. */
  settled(): Promise<void> {
    return this.#turns.settled()
  }

  create(options: CampaignOptions, parent = this.home): Promise<void> {
    return this.#turns.run(async () => {
      const contents = await contentsFor(options)
      const folder = freeFolder(parent, contents.campaign.name)
      await createCampaign(folder, contents)
      await this.#switchTo(folder)
    })
  }

  /** A campaign's folder, its campaign.json, or an exported campaign, which is unpacked into `home`. */
  open(path: string): Promise<void> {
    return this.#turns.run(async () => {
      const folder = await this.#folderFor(path)
      if (folder !== this.#open?.store.folder) await this.#switchTo(folder)
    })
  }

  /** Refuses to lose changes that are waiting. */
  close(): Promise<void> {
    return this.#turns.run(async () => {
      await this.saveWaiting()
      await this.#leave()
      this.#tellAppState(null)
    })
  }

  /** Closes whatever is waiting, and leaves the windows as they are. */
  quit(): Promise<void> {
    return this.#turns.run(() => this.#leave())
  }

  /** Finishes the changes that are under way, and refuses if any cannot be saved. */
  async saveWaiting(): Promise<void> {
    const store = this.#open?.store
    await store?.queue.inTurn(() => {})
    if (!store?.queue.trouble?.waiting) return
    await store.retry().catch(() => {})
    const { trouble } = store.queue
    if (trouble?.waiting) throw new Refusal(`${trouble.message} ${count(trouble.waiting, 'change')} would be lost.`)
  }

  async retry(): Promise<void> {
    if (this.failure) return this.open(this.failure.folder)
    const { store } = this
    await store.retry()
    // It may be a backup that could not be saved.
    if (!store.queue.trouble) await this.#backups.backUpIfChanged(store)
  }

  history(query: HistoryQuery): Promise<HistoryPage> {
    const { folder, campaign } = this.store
    return this.#historian.run({ folder, search: searchFor(campaign, query) })
  }

  exportTo(path: string): Promise<void> {
    const { folder, queue } = this.store
    return queue.inTurn(() => this.#files.call('exportCampaign', folder, path))
  }

  backups(): Promise<Backup[]> {
    return this.#files.call('listBackups', this.folder)
  }

  backUp(): Promise<Backup> {
    return this.#backups.backUp(this.store, 'manual')
  }

  restore(id: string): Promise<Backup> {
    return this.#turns.run(async () => {
      const { folder } = this
      await this.#backups.stopWatching()
      await this.#open?.store.close()
      try {
        return await whileLocked(folder, () => this.#files.call('restoreBackup', folder, id))
      } finally {
        this.#enter(await this.#attempt(folder))
      }
    })
  }

  restoreEncounter(id: string): Promise<Backup> {
    const { store } = this
    return store.queue.inTurn(async () => {
      const backup = await this.#files.call('restoreEncounterFile', store.folder, id)
      await store.reload()
      return backup
    })
  }

  async #folderFor(path: string): Promise<string> {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return path
    return basename(path) === CAMPAIGN_FILE ? dirname(path) : this.#files.call('unpackCampaign', path, this.home)
  }

  async #attempt(folder: string): Promise<Store | OpenFailure> {
    try {
      return await Store.open(folder)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const kind = error instanceof Unopenable ? error.kind : 'damaged'
      const backup = kind === 'locked' ? null : await this.#files.call('lastGoodBackup', folder)
      return { kind, folder, message: error.message, backup }
    }
  }

  async #switchTo(folder: string): Promise<void> {
    await this.saveWaiting()
    const opened = await this.#attempt(folder)
    // A wrong choice of folder is no reason to put away what is open.
    if (this.#open && !(opened instanceof Store) && !opened.backup) throw new Refusal(opened.message)
    await this.#leave()
    this.#enter(opened)
  }

  #enter(opened: Store | OpenFailure): void {
    this.#open = null
    if (opened instanceof Store) {
      const session = new PlaySession(opened)
      session.on('changed', (playView) => this.emit('session', playView))
      session.on('replaced', (playView) => this.emit('replaced', playView))
      opened.on('updated', (update) => this.emit('updated', update))
      opened.on('reloaded', () => this.emit('appState'))
      this.#open = { store: opened, session }
      this.#backups.watch(opened)
    }
    this.#tellAppState(opened instanceof Store ? null : opened)
  }

  #tellAppState(failure: OpenFailure | null): void {
    this.failure = failure
    this.emit('session', null)
    this.emit('appState')
  }

  async #leave(): Promise<void> {
    const store = this.#open?.store
    if (!store) return
    await store.queue.inTurn(() => {})
    await this.#backups.stopWatching()
    await this.#backups.backUpIfChanged(store)
    await store.close()
    this.#files.rest()
    this.#historian.rest()
    this.#open = null
  }
}

function nothingOpen(): never {
  throw new Refusal('No campaign is open.')
}
