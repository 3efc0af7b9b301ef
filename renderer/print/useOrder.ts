import { useMemo } from 'react'
import { create } from 'zustand'
import { undeleted } from '../../app/campaign/records'
import type { Person, Vehicle } from '../../app/encounter/cast'
import { findById } from '../../app/encounter/chase'
import type { PrintOrder } from '../../app/printing/order'
import { type Extra, isOfClosedEncounter, isOfEncounter, type Layout, type Marking } from '../../app/sheets/choices'
import { useCampaign, useView } from '../campaign/store'
import { type Routes, useRoute } from '../frame/route'
import { usePaper } from './paper'

/** What has been chosen on the Print screen, for every layout at once. */
interface PrintChoices {
  layout: Layout
  marking: Marking
  serviceRecord: boolean
  notes: boolean
  ruleCards: boolean
  extras: Extra[]
  /** The records that have been ticked or unticked. Any other is ticked unless it is archived. */
  ticks: ReadonlyMap<string, boolean>
  encounter: string | null
}

export interface Ordering {
  choices: PrintChoices
  choose(changes: Partial<PrintChoices>): void
  isTicked(record: { id: string; archived: boolean }): boolean
  vehicles: Vehicle[]
  people: Person[]
  /** Those that suit the layout. */
  encounters: { id: string; name: string }[]
  /** Null while there is nothing to print. */
  order: PrintOrder | null
}

const FIRST_CHOICES: PrintChoices = {
  layout: 'sheet',
  marking: 'current',
  serviceRecord: true,
  notes: false,
  ruleCards: true,
  extras: [],
  ticks: new Map(),
  encounter: null,
}

/** The choices outlast the screen. `asked` is the route that they were made under. */
const useKept = create<{ choices: PrintChoices; folder?: string; asked?: Routes['print'] }>(() => ({
  choices: FIRST_CHOICES,
}))

/** What was last chosen in this campaign, turned to the encounter that another screen has asked for since. */
function useChoices(): [PrintChoices, Ordering['choose']] {
  const asked = useRoute('print')
  const kept = useKept()
  const folder = useView((view) => view.folder)
  const isClosed = useCampaign(({ closed }) => findById(closed, asked.encounterId ?? null) !== undefined)
  const choices = useMemo((): PrintChoices => {
    const last = kept.folder === folder ? kept.choices : FIRST_CHOICES
    if (kept.asked === asked || !asked.encounterId) return last
    return { ...last, layout: isClosed ? 'report' : 'pack', encounter: asked.encounterId }
  }, [kept, folder, asked, isClosed])
  return [choices, (changes) => useKept.setState({ choices: { ...choices, ...changes }, folder, asked })]
}

export function useOrder(): Ordering {
  const [choices, choose] = useChoices()
  const paper = usePaper()
  const campaign = useCampaign((whole) => whole)
  const open = useView((view) => view.encounters)
  const lists = useMemo(() => {
    const vehicles = undeleted(campaign.vehicles)
    const people = undeleted(campaign.people)
    const { layout, serviceRecord, notes, ruleCards, extras } = choices
    const encounters = isOfClosedEncounter(layout) ? campaign.closed.toSorted((a, b) => b.sequence - a.sequence) : open
    const encounter = isOfEncounter(layout)
      ? (findById<{ id: string }>(encounters, choices.encounter) ?? encounters[0])
      : undefined
    const isTicked: Ordering['isTicked'] = ({ id, archived }) => choices.ticks.get(id) ?? !archived
    const ticked = (records: (Vehicle | Person)[]): string[] => records.filter(isTicked).map(({ id }) => id)
    const order = paper && {
      layout,
      paper,
      marking: choices.marking === 'blank' && !isSheet(layout) ? 'current' : choices.marking,
      serviceRecord,
      notes,
      ruleCards,
      extras,
      vehicles: ticked(vehicles),
      people: ticked(people),
      encounter: encounter?.id ?? null,
    }
    return { isTicked, vehicles, people, encounters, order: order && hasPages(order) ? order : null }
  }, [campaign, open, choices, paper])
  return { ...lists, choices, choose }
}

export function isSheet(layout: Layout): boolean {
  return layout === 'sheet' || layout === 'half-sheet'
}

function hasPages({ layout, marking, vehicles, people, ruleCards, encounter }: PrintOrder): boolean {
  if (isSheet(layout)) return marking === 'blank' || vehicles.length > 0
  if (layout === 'cards') return ruleCards || vehicles.length + people.length > 0
  return !isOfEncounter(layout) || encounter !== null
}
