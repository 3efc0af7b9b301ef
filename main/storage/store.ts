import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { applyEdit } from '../../app/campaign/apply'
import type { Campaign } from '../../app/campaign/campaign'
import { deltaBetween, isEmpty, withDelta } from '../../app/campaign/delta'
import type { Edit } from '../../app/campaign/edits'
import { type Encounter, isOpen, type OpenEncounter } from '../../app/campaign/encounter'
import { FORMAT } from '../../app/campaign/format'
import { checkEntry, checkUntouched, entrantsOf } from '../../app/campaign/holds'
import { type Reversal, UndoStack } from '../../app/campaign/undo'
import type { Backup, CampaignView, Status, Update } from '../../app/campaign/view'
import { findById } from '../../app/encounter/chase'
import { Refusal } from '../../app/input/refusal'
import { takeBackup } from './backups'
import { circumstances } from './circumstances'
import { whyNotAsEnded } from './closed-files'
import { decodeCampaign } from './decode'
import { Document } from './document'
import { Unopenable, Unsaved } from './faults'
import { CAMPAIGN_FILE } from './folder'
import { Lock } from './lock'
import { type LoadedEncounter, OpenEncounters } from './open-encounters'
import { WriteQueue } from './queue'
import { checkIsCampaign, readEncounter } from './read'
import { finishRestore } from './restore'

export const RESTORE_LABEL = 'Restore a backup'

interface Files {
  document: Document<Campaign>
  /** Whether campaign.json is still in an earlier format. */
  isOld: boolean
  openEncounters: OpenEncounters
}

/** The open encounters of `last` are kept where their files are as they were, so that play in them goes on. */
async function load(folder: string, last?: Files): Promise<Files> {
  let isOld = false
  const document = await Document.open(folder, CAMPAIGN_FILE, (bytes) => {
    isOld = Number(/"format":\s*(\d+)/.exec(bytes.toString('latin1'))?.[1]) < FORMAT
    return decodeCampaign(bytes)
  })
  const loaded = [...(last?.openEncounters.open.values() ?? [])]
  const kept = loaded.filter((one) => isOpen(document.data, one.id) && one.document.isOnDisk)
  return { document, isOld, openEncounters: await OpenEncounters.load(folder, document.data, kept) }
}

type BackUp = (folder: string, reason: Backup['reason']) => Promise<unknown>

/** An open campaign, and its one writer. Nothing is told of a change before it is on the disk. */
export class Store extends EventEmitter<{ updated: [Update]; reloaded: [] }> {
  readonly queue = new WriteQueue(() => this.announce())
  undoStack = new UndoStack()
  /** Until the next change, undo or redo takes back the restore that led here, by restoring `reversal`. */
  restored: { id: string; reversal: Backup; direction: 'undo' | 'redo' } | null = null
  #files: Files
  #announced: { campaign: Campaign; listings: OpenEncounter[] }
  #closed = false

  private constructor(
    readonly folder: string,
    files: Files,
    private readonly lock: Lock,
    private readonly backUp: BackUp,
  ) {
    super()
    this.#files = files
    this.#announced = { campaign: this.campaign, listings: this.openEncounters.listings }
  }

  static async open(folder: string, backUp: BackUp = takeBackup): Promise<Store> {
    checkIsCampaign(folder)
    const lock = new Lock(folder)
    await lock.take()
    try {
      await finishRestore(folder)
      return new Store(folder, await load(folder), lock, backUp)
    } catch (error) {
      lock.release()
      throw error
    }
  }

  get campaign(): Campaign {
    return this.#files.document.data
  }

  get openEncounters(): OpenEncounters {
    return this.#files.openEncounters
  }

  /** As of the last announcement, so that the next one continues from it. */
  get view(): CampaignView {
    const { campaign, listings } = this.#announced
    return { folder: this.folder, campaign, encounters: listings, ...this.#status() }
  }

  /** Open, closed or deleted. */
  encounter(id: string): Encounter {
    return this.openEncounters.open.get(id)?.encounter ?? readEncounter(this.folder, this.campaign, id)
  }

  /** Every change goes through here. */
  change<T>(work: () => Promise<T>): Promise<T> {
    return this.queue.change(async () => {
      if (this.#closed) throw new Refusal('The campaign has been closed.')
      await this.#checkUnchanged()
      if (this.#files.isOld) await this.#upgrade()
      const result = await work()
      this.restored = null
      this.announce()
      return result
    })
  }

  /** Answers with what was done. */
  edit(edit: Edit): Promise<string> {
    return this.change(async () => {
      const typing = 'typing' in edit ? edit.typing : undefined
      // Each pause starts from before the typing began, so that the "4" on the way to "48" leaves no mark.
      const earlier = this.undoStack.reversalOf(typing)
      const start = earlier ? withDelta(this.campaign, earlier.delta) : this.campaign
      const { campaign: edited, label } = applyEdit(start, edit, circumstances())
      const campaign = earlier && isDeepStrictEqual(edited, start) ? start : edited
      await this.#save(label, campaign)
      this.undoStack.record({ label, delta: deltaBetween(campaign, start), typing })
      return label
    })
  }

  /** From inside a `change`: saves one step of undo. */
  async commit(
    label: string,
    campaign: Campaign,
    { encounter, typing }: Pick<Reversal, 'encounter' | 'typing'> = {},
  ): Promise<void> {
    this.undoStack.record({ ...(await this.#save(label, campaign, encounter)), typing })
  }

  undoOrRedo(direction: 'undo' | 'redo'): Promise<string> {
    return this.change(async () => {
      const { undos, redos } = this.undoStack
      const last = (direction === 'undo' ? undos : redos).at(-1)
      if (!last) throw new Refusal(`There is nothing to ${direction}.`)
      this.undoStack.undoOrRedo(
        direction,
        await this.#save(last.label, withDelta(this.campaign, last.delta), last.encounter),
      )
      return last.label
    })
  }

  /** Notices what another program has changed or added, before a save has to. */
  checkDisk(): Promise<void> {
    return this.queue.inTurn(async () => {
      if (this.#closed || !existsSync(this.folder)) return
      const seen = (): unknown => [this.#status(), [...this.openEncounters.open.keys()]]
      const before = seen()
      try {
        await this.#checkUnchanged()
        await this.openEncounters.survey(this.campaign)
        if (!isDeepStrictEqual(seen(), before)) this.announce()
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        const fault = error instanceof Unsaved ? error : new Unsaved('failed', error.message)
        if (fault.message !== this.queue.trouble?.message) this.queue.report(fault)
      }
    })
  }

  /** Saves the change that is waiting, on top of whatever another program has changed. */
  retry(): Promise<void> {
    return this.queue.retry(async () => {
      if (this.queue.trouble?.kind === 'changed') await this.#reload()
    })
  }

  /** Runs work that replaces the campaign's files, and then reads them again. */
  replaceFiles<T>(work: () => Promise<T>): Promise<T> {
    return this.queue.inTurn(async () => {
      await this.lock.keep()
      const result = await work()
      await this.#reload()
      if (!this.queue.trouble?.isWaiting) this.queue.report(null)
      return result
    })
  }

  /** Finishes the changes that are under way. One that is waiting is lost. */
  close(): Promise<void> {
    return this.queue.inTurn(() => {
      this.#closed = true
      this.lock.release()
    })
  }

  announce(): void {
    const before = this.#announced
    const { campaign, openEncounters } = this
    const { listings } = openEncounters
    this.#announced = { campaign, listings }
    const put = listings.filter((listing) => !before.listings.includes(listing))
    const drop = before.listings.flatMap(({ id }) => (openEncounters.open.has(id) ? [] : id))
    const delta = deltaBetween(before.campaign, campaign)
    this.emit('updated', { delta, encounters: { put, drop }, ...this.#status() })
  }

  #status(): Status {
    const { undos, redos } = this.undoStack
    const { faults, copies } = this.openEncounters
    return {
      undo: undos.at(-1)?.label ?? null,
      redo: redos.at(-1)?.label ?? null,
      ...(this.restored && { [this.restored.direction]: RESTORE_LABEL }),
      trouble: this.queue.trouble,
      faults,
      copies: copies.map(({ file }) => file),
    }
  }

  /** A change to one file may rest on any of the others, so all that are in memory must be as they were read. */
  async #checkUnchanged(): Promise<void> {
    try {
      await this.lock.keep()
      this.#files.document.checkUnchanged()
      for (const { document } of this.openEncounters.open.values()) document.checkUnchanged()
    } catch (error) {
      throw error instanceof Unopenable ? new Unsaved('failed', error.message) : error
    }
  }

  async #reload(): Promise<void> {
    this.#files = await load(this.folder, this.#files).catch((error) => {
      if (!(error instanceof Unopenable)) throw error
      const advice = error.kind === 'busy' ? '' : ' If a sync is still bringing it, wait; or else restore a backup.'
      throw new Unsaved('changed', error.message + advice)
    })
    this.undoStack = new UndoStack()
    this.restored = null
    this.#announced = { campaign: this.campaign, listings: this.openEncounters.listings }
    this.emit('reloaded')
  }

  /** campaign.json is the first file to take the new format, so an older Motorpool never opens half of it. */
  async #upgrade(): Promise<void> {
    await this.backUp(this.folder, 'before-upgrade')
    await this.#files.document.save(this.campaign)
    this.#files.isOld = false
  }

  async #save(label: string, campaign: Campaign, encounter?: Reversal['encounter']): Promise<Reversal> {
    const reversal: Reversal = { label, delta: deltaBetween(campaign, this.campaign) }
    if (encounter) {
      const loaded = await this.openEncounters.fetch(encounter.id)
      const old = Object.entries(loaded.encounter).filter(([field]) => field in encounter.values)
      reversal.encounter = { id: encounter.id, values: Object.fromEntries(old) }
      await loaded.save({ ...loaded.encounter, ...encounter.values })
    }
    if (!isEmpty(reversal.delta)) await this.#saveCampaign(campaign)
    return reversal
  }

  /** Edits, closings and their undoing all pass the same checks, so that none can make damage count twice. */
  async #saveCampaign(after: Campaign): Promise<void> {
    const { campaign: before, openEncounters } = this
    const staying = openEncounters.listings.filter(({ id }) => isOpen(after, id))
    checkUntouched(before, after, openEncounters.listings)
    const { closed, deletedEncounters } = deltaBetween(before, after).lists
    const returning: LoadedEncounter[] = []
    for (const id of [closed, deletedEncounters].flatMap((list) => list?.drop ?? [])) {
      if (!isOpen(after, id)) continue
      const loaded = await openEncounters.fetch(id)
      const summary = findById(before.closed, id)
      const mismatch = summary && whyNotAsEnded(summary, loaded.encounter)
      if (mismatch) throw new Refusal(mismatch)
      checkEntry(after, staying, entrantsOf(loaded.encounter))
      returning.push(loaded)
    }
    await this.#files.document.save(after)
    for (const id of openEncounters.open.keys()) if (!isOpen(after, id)) openEncounters.open.delete(id)
    for (const loaded of returning) openEncounters.open.set(loaded.id, loaded)
    if (!closed && !deletedEncounters) return
    // The change is saved, so a folder that cannot be read just now must not make it look refused.
    await openEncounters.survey(after).catch(() => {})
  }
}
