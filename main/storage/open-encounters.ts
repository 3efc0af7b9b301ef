import { randomBytes } from 'node:crypto'
import type { Campaign } from '../../app/campaign/campaign'
import { type Encounter, listingOf, type OpenEncounter } from '../../app/campaign/encounter'
import type { EncounterFault } from '../../app/campaign/view'
import { type Game, resumeGame } from '../../app/encounter/play'
import type { SystemId } from '../../app/systems'
import { faultsOfClosedFiles } from './closed-files'
import { type Copy, copiesIn } from './copies'
import { decodeEncounter } from './decode'
import { Document } from './document'
import { Unopenable } from './faults'
import { encounterFile, encounterIds } from './folder'

const lastStep = ({ play }: Encounter): unknown => play?.steps[play.cursor - 1]

/** An encounter's file in memory. */
export class LoadedEncounter {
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
    const isAsItWas = lastStep(encounter) === lastStep(this.encounter)
    await this.document.save(isAsItWas ? encounter : { ...encounter, revision: randomBytes(6).toString('hex') })
    this.game = encounter.play && game
    this.listing = listingOf(this.id, encounter, this.game)
  }
}

/** The encounters that are neither closed nor deleted. The others stay on the disk until they are asked for. */
export class OpenEncounters {
  readonly open = new Map<string, LoadedEncounter>()
  faults: EncounterFault[] = []
  copies: Copy[] = []

  private constructor(
    private readonly folder: string,
    private readonly rules: SystemId,
  ) {}

  /** Those in `kept` are not read again. */
  static async load(folder: string, campaign: Campaign, kept: LoadedEncounter[] = []): Promise<OpenEncounters> {
    const openEncounters = new OpenEncounters(folder, campaign.rules)
    for (const loaded of kept) openEncounters.open.set(loaded.id, loaded)
    await openEncounters.survey(campaign)
    return openEncounters
  }

  /** Looks at the folder again: takes in the encounters that have arrived or become whole, and notes what is amiss. */
  async survey(campaign: Campaign): Promise<void> {
    const copies = copiesIn(this.folder, campaign, this.open.keys())
    const listed = new Set([...campaign.closed, ...campaign.deletedEncounters].map(({ id }) => id))
    const faults: EncounterFault[] = []
    for (const id of encounterIds(this.folder)) {
      if (listed.has(id) || copies.some(({ file }) => file === encounterFile(id))) continue
      try {
        this.open.set(id, await this.fetch(id))
      } catch (error) {
        if (!(error instanceof Unopenable)) throw error
        faults.push({ id, kind: error.kind, message: error.message })
      }
    }
    this.faults = [...faults, ...faultsOfClosedFiles(this.folder, campaign)]
    this.copies = copies
  }

  get listings(): OpenEncounter[] {
    return [...this.open.values()].map(({ listing }) => listing)
  }

  async fetch(id: string): Promise<LoadedEncounter> {
    const file = encounterFile(id)
    const decode = (bytes: Buffer): Encounter => decodeEncounter(file, bytes, this.rules)
    return this.open.get(id) ?? new LoadedEncounter(id, await Document.open(this.folder, file, decode))
  }

  async add(id: string, encounter: Encounter): Promise<void> {
    this.open.set(id, new LoadedEncounter(id, await Document.create(this.folder, encounterFile(id), encounter)))
  }
}
