import type { Campaign } from '../../app/campaign/campaign'
import { type Encounter, listingOf, type OpenEncounter } from '../../app/campaign/encounter'
import type { DamagedEncounter } from '../../app/campaign/view'
import { type Game, resumeGame } from '../../app/encounter/play'
import type { SystemId } from '../../app/systems'
import { decodeEncounter } from './decode'
import { Document } from './document'
import { Unopenable, Unsaved } from './faults'
import { encounterFile, encounterIds } from './layout'

/** An encounter's file in memory. */
export class Shelved {
  game: Game | null = null
  listing: OpenEncounter

  constructor(
    readonly id: string,
    readonly document: Document<Encounter>,
  ) {
    const { play } = document.data
    this.game = play && resumeGame(play)
    this.listing = listingOf(id, document.data, this.game)
  }

  get encounter(): Encounter {
    return this.document.data
  }

  /** `game` is that of the encounter's play, if the play has changed. */
  async save(encounter: Encounter, game = this.game): Promise<void> {
    await this.document.save(encounter)
    this.game = encounter.play && game
    this.listing = listingOf(this.id, encounter, this.game)
  }
}

/** The encounters that are neither closed nor deleted. The others stay on the disk until they are asked for. */
export class OpenEncounters {
  readonly open = new Map<string, Shelved>()
  damaged: DamagedEncounter[] = []

  private constructor(
    private readonly folder: string,
    private readonly rules: SystemId,
  ) {}

  static async load(folder: string, campaign: Campaign): Promise<OpenEncounters> {
    const openEncounters = new OpenEncounters(folder, campaign.rules)
    for (const id of openEncounters.#openIds(campaign)) {
      try {
        openEncounters.open.set(id, await openEncounters.fetch(id))
      } catch (error) {
        if (!(error instanceof Unopenable)) throw error
        openEncounters.damaged.push({ id, message: error.message })
      }
    }
    return openEncounters
  }

  get listings(): OpenEncounter[] {
    return [...this.open.values()].map(({ listing }) => listing)
  }

  async fetch(id: string): Promise<Shelved> {
    const file = encounterFile(id)
    const decode = (bytes: Buffer): Encounter => decodeEncounter(file, bytes, this.rules)
    return this.open.get(id) ?? new Shelved(id, await Document.open(this.folder, file, decode))
  }

  async add(id: string, encounter: Encounter): Promise<void> {
    this.open.set(id, new Shelved(id, await Document.create(this.folder, encounterFile(id), encounter)))
  }

  checkUnchanged(campaign: Campaign): void {
    for (const { document } of this.open.values()) document.checkUnchanged()
    const known = new Set([...this.open.keys(), ...this.damaged.map(({ id }) => id)])
    if (this.#openIds(campaign).some((id) => !known.has(id))) {
      throw new Unsaved('changed', 'Another program has added an encounter to this campaign.')
    }
  }

  #openIds({ closed, deletedEncounters }: Campaign): string[] {
    const listed = new Set([...closed, ...deletedEncounters].map(({ id }) => id))
    return encounterIds(this.folder).filter((id) => !listed.has(id))
  }
}
