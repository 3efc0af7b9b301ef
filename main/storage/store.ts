import { EventEmitter } from 'node:events'
import { applyEdit } from '../../app/campaign/apply'
import type { Campaign } from '../../app/campaign/campaign'
import { deltaBetween, isEmpty, withDelta } from '../../app/campaign/delta'
import type { Edit } from '../../app/campaign/edits'
import { type Encounter, isOpen, type OpenEncounter } from '../../app/campaign/encounter'
import { checkEntry, checkUntouched, entrantsOf } from '../../app/campaign/holds'
import { type Reversal, UndoStack } from '../../app/campaign/undo'
import type { CampaignView, Status, Update } from '../../app/campaign/view'
import { Refusal } from '../../app/input/refusal'
import { circumstances } from './circumstances'
import { decodeCampaign } from './decode'
import { Document } from './document'
import { Unopenable, Unsaved } from './faults'
import { CAMPAIGN_FILE } from './layout'
import { lock } from './lock'
import { OpenEncounters, type Shelved } from './open-encounters'
import { WriteQueue } from './queue'
import { checkIsCampaign, readEncounter } from './read'
import { finishRestore } from './restore'

interface Files {
  document: Document<Campaign>
  openEncounters: OpenEncounters
}

async function load(folder: string): Promise<Files> {
  const document = await Document.open(folder, CAMPAIGN_FILE, decodeCampaign)
  return { document, openEncounters: await OpenEncounters.load(folder, document.data) }
}

/** An open campaign, and its one writer. Nothing is told of a change before it is on the disk. */
export class Store extends EventEmitter<{ updated: [Update]; reloaded: [] }> {
  readonly queue = new WriteQueue(() => this.announce())
  undoStack = new UndoStack()
  #files: Files
  #announced: { campaign: Campaign; listings: OpenEncounter[] }
  #closed = false

  private constructor(
    readonly folder: string,
    files: Files,
    private readonly unlock: () => void,
  ) {
    super()
    this.#files = files
    this.#announced = { campaign: this.campaign, listings: this.openEncounters.listings }
  }

  static async open(folder: string): Promise<Store> {
    checkIsCampaign(folder)
    const unlock = await lock(folder)
    try {
      await finishRestore(folder)
      return new Store(folder, await load(folder), unlock)
    } catch (error) {
      unlock()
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

  /** Every change goes through here. See `WriteQueue.change` for `key`. */
  change<T>(work: () => Promise<T>, key?: string): Promise<T> {
    return this.queue.change(async () => {
      if (this.#closed) throw new Refusal('The campaign has been closed.')
      const result = await work()
      this.announce()
      return result
    }, key)
  }

  /** Answers with what was done. */
  edit(edit: Edit): Promise<string> {
    return this.change(async () => {
      const { campaign, label } = applyEdit(this.campaign, edit, circumstances())
      await this.commit(label, campaign, { typing: 'typing' in edit ? edit.typing : undefined })
      return label
    })
  }

  /** From inside a `change`: saves one step of undo. */
  async commit(
    label: string,
    campaign: Campaign,
    { encounter, typing }: Pick<Reversal, 'encounter' | 'typing'> = {},
  ): Promise<void> {
    const reversal = await this.#save(label, campaign, encounter)
    if (reversal.encounter || !isEmpty(reversal.delta)) this.undoStack.record({ ...reversal, typing })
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
    }, direction)
  }

  /** Notices what another program has changed, before a save has to. */
  checkDisk(): Promise<void> {
    return this.queue.inTurn(() => {
      try {
        this.#files.document.checkUnchanged()
        this.openEncounters.checkUnchanged(this.campaign)
      } catch (error) {
        if (error instanceof Unsaved) this.queue.report(error)
      }
    })
  }

  /** Saves the changes that are waiting, on top of whatever another program has changed. */
  retry(): Promise<void> {
    return this.queue.retry(async () => {
      if (this.queue.trouble?.kind === 'changed') await this.reload()
    })
  }

  /** From inside a turn of the queue. */
  async reload(): Promise<void> {
    this.#files = await load(this.folder).catch((error) => {
      throw error instanceof Unopenable
        ? new Unsaved('changed', `${error.message} Mend it, or restore a backup.`)
        : error
    })
    this.undoStack = new UndoStack()
    this.#announced = { campaign: this.campaign, listings: this.openEncounters.listings }
    this.emit('reloaded')
    this.queue.report(null)
  }

  /** Finishes the changes that are under way. Any that could not be saved are lost. */
  close(): Promise<void> {
    return this.queue.inTurn(() => {
      this.#closed = true
      this.unlock()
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
    const [undo, redo] = [undos.at(-1)?.label ?? null, redos.at(-1)?.label ?? null]
    return { undo, redo, trouble: this.queue.trouble, damaged: this.openEncounters.damaged }
  }

  async #save(label: string, campaign: Campaign, encounter: Reversal['encounter']): Promise<Reversal> {
    const reversal: Reversal = { label, delta: deltaBetween(campaign, this.campaign) }
    if (encounter) {
      const shelved = await this.openEncounters.fetch(encounter.id)
      const old = Object.entries(shelved.encounter).filter(([field]) => field in encounter.values)
      reversal.encounter = { id: encounter.id, values: Object.fromEntries(old) }
      await shelved.save({ ...shelved.encounter, ...encounter.values })
    }
    if (!isEmpty(reversal.delta)) await this.#saveCampaign(campaign)
    return reversal
  }

  /** Edits, closings and their undoing all pass the same checks, so that none can make damage count twice. */
  async #saveCampaign(after: Campaign): Promise<void> {
    const { campaign: before, openEncounters } = this
    const staying = openEncounters.listings.filter(({ id }) => isOpen(after, id))
    checkUntouched(before, after, staying)
    const { closed, deletedEncounters } = deltaBetween(before, after).lists
    const returning: Shelved[] = []
    for (const id of [closed, deletedEncounters].flatMap((list) => list?.drop ?? [])) {
      if (!isOpen(after, id)) continue
      const shelved = await openEncounters.fetch(id)
      checkEntry(after, staying, entrantsOf(shelved.encounter))
      returning.push(shelved)
    }
    await this.#files.document.save(after)
    for (const id of openEncounters.open.keys()) if (!isOpen(after, id)) openEncounters.open.delete(id)
    for (const shelved of returning) openEncounters.open.set(shelved.id, shelved)
    openEncounters.damaged = openEncounters.damaged.filter(({ id }) => isOpen(after, id))
  }
}
