import { useMemo } from 'react'
import { create } from 'zustand'
import { undeleted } from '../../app/campaign/records'
import type { Person, Vehicle } from '../../app/encounter/cast'
import { findById } from '../../app/encounter/chase'
import type { Order } from '../../app/printing/order'
import { type Extra, isOfClosedEncounter, isOfEncounter, type Layout, type Marking } from '../../app/sheets/choices'
import { useCampaign, useView } from '../campaign/store'
import { type Routes, useRoute } from '../frame/route'
import { usePaper } from './paper'

/** What has been chosen on the Print screen, for every layout at once. */
interface Wishes {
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
  wishes: Wishes
  wish(changes: Partial<Wishes>): void
  isTicked(record: { id: string; archived: boolean }): boolean
  vehicles: Vehicle[]
  people: Person[]
  /** Those that suit the layout. */
  encounters: { id: string; name: string }[]
  /** Null while there is nothing to print. */
  order: Order | null
}

const FIRST_WISHES: Wishes = {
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
const useKept = create<{ wishes: Wishes; folder?: string; asked?: Routes['print'] }>(() => ({ wishes: FIRST_WISHES }))

/** What was last chosen in this campaign, turned to the encounter that another screen has asked for since. */
function useWishes(): [Wishes, Ordering['wish']] {
  const asked = useRoute('print')
  const kept = useKept()
  const folder = useView((view) => view.folder)
  const isClosed = useCampaign(({ closed }) => findById(closed, asked.encounterId ?? null) !== undefined)
  const wishes = useMemo((): Wishes => {
    const last = kept.folder === folder ? kept.wishes : FIRST_WISHES
    if (kept.asked === asked || !asked.encounterId) return last
    return { ...last, layout: isClosed ? 'report' : 'pack', encounter: asked.encounterId }
  }, [kept, folder, asked, isClosed])
  return [wishes, (changes) => useKept.setState({ wishes: { ...wishes, ...changes }, folder, asked })]
}

export function useOrder(): Ordering {
  const [wishes, wish] = useWishes()
  const paper = usePaper()
  const campaign = useCampaign((whole) => whole)
  const open = useView((view) => view.encounters)
  const lists = useMemo(() => {
    const vehicles = undeleted(campaign.vehicles)
    const people = undeleted(campaign.people)
    const { layout, serviceRecord, notes, ruleCards, extras } = wishes
    const encounters = isOfClosedEncounter(layout) ? campaign.closed.toSorted((a, b) => b.sequence - a.sequence) : open
    const encounter = isOfEncounter(layout)
      ? (findById<{ id: string }>(encounters, wishes.encounter) ?? encounters[0])
      : undefined
    const isTicked: Ordering['isTicked'] = ({ id, archived }) => wishes.ticks.get(id) ?? !archived
    const ticked = (records: (Vehicle | Person)[]): string[] => records.filter(isTicked).map(({ id }) => id)
    const order = paper && {
      layout,
      paper,
      marking: wishes.marking === 'blank' && !isSheet(layout) ? 'current' : wishes.marking,
      serviceRecord,
      notes,
      ruleCards,
      extras,
      vehicles: ticked(vehicles),
      people: ticked(people),
      encounter: encounter?.id ?? null,
    }
    return { isTicked, vehicles, people, encounters, order: order && hasPages(order) ? order : null }
  }, [campaign, open, wishes, paper])
  return { ...lists, wishes, wish }
}

export function isSheet(layout: Layout): boolean {
  return layout === 'sheet' || layout === 'half-sheet'
}

function hasPages({ layout, marking, vehicles, people, ruleCards, encounter }: Order): boolean {
  if (isSheet(layout)) return marking === 'blank' || vehicles.length > 0
  if (layout === 'cards') return ruleCards || vehicles.length + people.length > 0
  return !isOfEncounter(layout) || encounter !== null
}
