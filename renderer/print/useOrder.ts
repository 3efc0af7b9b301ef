import { useMemo, useState } from 'react'
import { undeleted } from '../../app/campaign/records'
import type { Person, Vehicle } from '../../app/encounter/cast'
import { findById } from '../../app/encounter/chase'
import type { Order } from '../../app/printing/order'
import { isOfEncounter, type Layout, type Marking } from '../../app/sheets/choices'
import { currentView, useCampaign, useView } from '../campaign/store'
import { type Routes, useRoute } from '../frame/route'
import { usePaper } from './usePaper'

/** What has been chosen on the Print screen, for every layout at once. */
interface Wishes {
  layout: Layout
  marking: Marking
  serviceRecord: boolean
  ruleCards: boolean
  vehicles: ReadonlySet<string>
  people: ReadonlySet<string>
  encounter: string | null
}

export interface Ordering {
  wishes: Wishes
  wish(changes: Partial<Wishes>): void
  vehicles: Vehicle[]
  people: Person[]
  /** Those that suit the layout. */
  encounters: { id: string; name: string }[]
  /** Null while there is nothing to print. */
  order: Order | null
}

function firstWishes({ encounterId }: Routes['print']): Wishes {
  const { campaign } = currentView()
  const inUse = (records: (Vehicle | Person)[]): string[] => records.filter((one) => !one.archived).map(({ id }) => id)
  return {
    layout: !encounterId ? 'sheet' : findById(campaign.closed, encounterId) ? 'report' : 'pack',
    marking: 'current',
    serviceRecord: true,
    ruleCards: true,
    vehicles: new Set(inUse(campaign.vehicles)),
    people: new Set(inUse(campaign.people)),
    encounter: encounterId ?? null,
  }
}

export function useOrder(): Ordering {
  const route = useRoute('print')
  const [wishes, setWishes] = useState(() => firstWishes(route))
  const paper = usePaper()
  const campaign = useCampaign((whole) => whole)
  const open = useView((view) => view.encounters)
  const lists = useMemo(() => {
    const vehicles = undeleted(campaign.vehicles)
    const people = undeleted(campaign.people)
    const { layout, serviceRecord, ruleCards } = wishes
    const encounters = layout === 'report' ? campaign.closed.toSorted((a, b) => b.sequence - a.sequence) : open
    const encounter = isOfEncounter(layout)
      ? (findById<{ id: string }>(encounters, wishes.encounter) ?? encounters[0])
      : undefined
    const ticked = (records: { id: string }[], ids: ReadonlySet<string>): string[] =>
      records.map(({ id }) => id).filter((id) => ids.has(id))
    const order = paper && {
      layout,
      paper,
      marking: wishes.marking === 'blank' && !isSheet(layout) ? 'current' : wishes.marking,
      serviceRecord,
      ruleCards,
      vehicles: ticked(vehicles, wishes.vehicles),
      people: ticked(people, wishes.people),
      encounter: encounter?.id ?? null,
    }
    return { vehicles, people, encounters, order: order && hasPages(order) ? order : null }
  }, [campaign, open, wishes, paper])
  return { ...lists, wishes, wish: (changes) => setWishes((last) => ({ ...last, ...changes })) }
}

export function isSheet(layout: Layout): boolean {
  return layout === 'sheet' || layout === 'half-sheet'
}

function hasPages({ layout, marking, vehicles, people, ruleCards, encounter }: Order): boolean {
  if (isSheet(layout)) return marking === 'blank' || vehicles.length > 0
  if (layout === 'cards') return ruleCards || vehicles.length + people.length > 0
  return !isOfEncounter(layout) || encounter !== null
}
