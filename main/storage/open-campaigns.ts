import { EventEmitter } from 'node:events'
import { statSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { searchFor } from '../../app/campaign/history/history'
import type { HistoryPage, HistoryQuery } from '../../app/campaign/history/history-query'
import { gone } from '../../app/campaign/records'
import type { Backup, CampaignView, Comparison, OpenFailure, PlayView, Update } from '../../app/campaign/view'
import { findById } from '../../app/encounter/chase'
import { orRefusal, Refusal } from '../../app/input/refusal'
import { OneAtATime } from '../one-at-a-time'
import { JobThread, Thread } from '../workers'
import { BackupSchedule } from './backup-schedule'
import type { BackupJobs } from './backups.worker'
import { closedRevision } from './closed-files'
import { type Copy, choose, compare, copiesIn, setAsideIn } from './copies'
import { type CampaignOptions, contentsFor, createCampaign, freeFolder } from './create'
import { Unopenable } from './faults'
import { CAMPAIGN_FILE } from './folder'
import type { HistoryJob } from './history.worker'
import { isSameFolder, whileLocked } from './lock'
import { PlaySession } from './play-session'
import { RESTORE_LABEL, Store } from './store'

const CHECK_DISK_MS = 10_000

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
  readonly #historyThread = new Thread<HistoryJob, HistoryPage>('history', 'Reading the history')
  #open: { store: Store; session: PlaySession } | null = null
  #watch: NodeJS.Timeout | undefined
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
      if (!this.#open || !isSameFolder(folder, this.#open.store.folder)) await this.#switchTo(folder)
    })
  }

  /** Refuses to lose a change that is waiting. */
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

  /** Finishes the changes that are under way, and refuses if one cannot be saved. */
  async saveWaiting(): Promise<void> {
    const store = this.#open?.store
    await store?.queue.inTurn(() => {})
    if (!store?.queue.trouble?.isWaiting) return
    await store.retry().catch(() => {})
    const { trouble } = store.queue
    if (trouble?.isWaiting) throw new Refusal(`${trouble.message} Your last change would be lost.`)
    if (trouble?.kind === 'dropped') throw new Refusal(trouble.message)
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
    return this.#historyThread.run({ folder, search: searchFor(campaign, query) })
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

  /** Answers with the backup that undoes it, or null if a campaign that had failed to open now needs none. */
  restore(id: string, direction: 'undo' | 'redo' = 'undo'): Promise<Backup | null> {
    return this.#turns.run(async () => {
      const { folder } = this
      const restored = this.#open?.store.restored
      if (restored?.id === id) return restored.reversal
      // What was called damaged may only have been half arrived.
      const again = this.failure && (await this.#attempt(folder))
      if (again instanceof Store) {
        this.#enter(again)
        return null
      }
      await this.saveWaiting()
      await this.#backups.stopWatching()
      await this.#open?.store.close()
      let reversal: Backup | undefined
      try {
        reversal = await whileLocked(folder, () => this.#files.call('restoreBackup', folder, id))
        return reversal
      } finally {
        const opened = await this.#attempt(folder)
        if (opened instanceof Store && reversal) opened.restored = { id, reversal, direction }
        this.#enter(opened)
      }
    })
  }

  /** Answers with what was undone or redone. */
  async undoOrRedo(direction: 'undo' | 'redo'): Promise<string> {
    const { restored } = this.store
    if (restored?.direction !== direction) return this.store.undoOrRedo(direction)
    await this.restore(restored.reversal.id, direction === 'undo' ? 'redo' : 'undo')
    return RESTORE_LABEL
  }

  /** Answers with the backup that it came from, or null if the file has become sound by itself. */
  restoreEncounter(id: string): Promise<Backup | null> {
    const { store } = this
    return store.replaceFiles(async () => {
      await store.openEncounters.survey(store.campaign)
      const fault = findById(store.openEncounters.faults, id)
      if (!fault) return null
      if (fault.kind === 'busy') throw new Refusal(fault.message)
      const summary = findById(store.campaign.closed, id)
      return this.#files.call('restoreEncounterFile', store.folder, id, summary && closedRevision(summary))
    })
  }

  /** The versions that have been set aside, any of which can be chosen after all. */
  setAside(): string[] {
    return setAsideIn(this.store.folder, this.store.campaign).map(({ file }) => file)
  }

  compare(file: string): Comparison {
    return compare(this.store.folder, this.store.campaign, this.#copy(file))
  }

  choose(file: string, kept: keyof Comparison): Promise<void> {
    const { store } = this
    return store.replaceFiles(() => choose(store.folder, store.campaign, this.#copy(file), kept))
  }

  /** A window can name only the files that it has been told of. */
  #copy(file: string): Copy {
    const { folder, campaign, openEncounters } = this.store
    return (
      [...openEncounters.copies, ...setAsideIn(folder, campaign)].find((copy) => copy.file === file) ?? gone('copy')
    )
  }

  async #folderFor(path: string): Promise<string> {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return path
    return basename(path) === CAMPAIGN_FILE ? dirname(path) : this.#files.call('unpackCampaign', path, this.home)
  }

  async #attempt(folder: string): Promise<Store | OpenFailure> {
    try {
      return await Store.open(folder, (...job) => this.#files.call('takeBackup', ...job))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const kind = error instanceof Unopenable ? error.kind : 'damaged'
      const wouldHelp = kind !== 'locked' && kind !== 'busy'
      const backup = wouldHelp ? await this.#files.call('lastGoodBackup', folder).catch(() => null) : null
      const copies = orRefusal(() => copiesIn(folder, { closed: [], deletedEncounters: [] }))
      const copy = copies instanceof Refusal ? undefined : copies.find(({ original }) => original === CAMPAIGN_FILE)
      const beside = copy && wouldHelp ? ` A sync has left another version of it, “${copy.file}”.` : ''
      return { kind, folder, message: error.message + beside, backup }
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
    clearInterval(this.#watch)
    if (opened instanceof Store) {
      const session = new PlaySession(opened)
      session.on('changed', (playView) => this.emit('session', playView))
      session.on('replaced', (playView) => this.emit('replaced', playView))
      opened.on('updated', (update) => this.emit('updated', update))
      opened.on('reloaded', () => this.emit('appState'))
      this.#open = { store: opened, session }
      this.#backups.watch(opened)
      this.#watch = setInterval(() => opened.checkDisk(), CHECK_DISK_MS).unref()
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
    clearInterval(this.#watch)
    this.#files.rest()
    this.#historyThread.rest()
    this.#open = null
  }
}

function nothingOpen(): never {
  throw new Refusal('No campaign is open.')
}
