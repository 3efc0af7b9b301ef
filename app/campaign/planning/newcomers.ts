import type { Person, Ride, Side, Subject, Vehicle } from '../../encounter/cast'
import type { Chase } from '../../encounter/chase'
import type { Grade, Library } from '../../library/library'
import { count } from '../../text/words'
import type { Campaign, Crew } from '../campaign'
import { undeleted } from '../records'
import {
  type Casting,
  extraPeople,
  extraVehicles,
  garageVehicle,
  idsIn,
  recordsOf,
  wholeCrew,
  withPassengers,
} from './arrivals'
import { type Arrivals, fromGarage } from './casting'

export const SOURCES = ['crews', 'garage', 'people', 'library'] as const
export type Source = (typeof SOURCES)[number]

type Choice = { kind: 'crew'; record: Crew } | { kind: 'vehicle'; record: Vehicle } | { kind: 'person'; record: Person }

/** Something that can be added to a cast. */
export type Newcomer = Choice & { id: string; name: string; detail: string; source: Source }

/** The campaign's own first, then its templates and the starter library. */
export function newcomersFor(campaign: Campaign, library: Library, chase: Chase): Newcomer[] {
  const present = idsIn(chase)
  const free = <T extends Subject>(records: readonly T[]): T[] =>
    undeleted(records).filter(({ id, archived }) => !archived && !present.has(id))
  const offer = (source: Source, detail: string, choice: Choice): Newcomer => {
    const { id, name } = choice.record
    return { ...choice, source, detail, name, id: `${detail} ${id}` }
  }
  const people = new Set(free(campaign.people).map(({ id }) => id))
  return [
    ...undeleted(campaign.crews).flatMap((record) => {
      const coming = record.members.filter(({ person }) => people.has(person)).length
      return coming === 0 ? [] : offer('crews', `Crew · ${count(coming, 'person', 'people')}`, { kind: 'crew', record })
    }),
    ...free(campaign.vehicles).map((record) => offer('garage', 'Garage', { kind: 'vehicle', record })),
    ...free(campaign.people).map((record) => offer('people', 'Person, on foot', { kind: 'person', record })),
    ...campaign.templates.flatMap((one) => (one.kind === 'weapon' ? [] : offer('library', 'Your template', one))),
    ...library.vehicles.map((record) => offer('library', 'Library', { kind: 'vehicle', record })),
    ...library.people.map((record) => offer('library', 'Library person, on foot', { kind: 'person', record })),
  ]
}

/** "3 police cruisers" asks for three of whatever "police cruiser" finds. */
export function readOrder(typed: string): { count: number; sought: string } {
  const [, number, things] = /^\s*([1-9]\d?)\s*[x×]?\s+(.*)$/.exec(typed) ?? []
  if (things === undefined) return { count: 1, sought: typed }
  return { count: Number(number), sought: things.trim().replace(/(?<=..)(ie|e)?s$/i, '') }
}

/** What the game master says of a newcomer. */
export interface Joining {
  count: number
  grade: Grade
  aboard: number
  /** Unarmed, and besides those who are `aboard`. */
  passengers: number
  side: Side
  secret: boolean
  /** How the first vehicle starts, as far as that is not left to the system. The others fall in beside it. */
  start: Record<string, unknown>
}

export function usualJoining(campaign: Campaign, chase: Chase, newcomer: Newcomer): Joining {
  const { kind, record } = newcomer
  const crewed = kind === 'crew' ? recordsOf(campaign, wholeCrew(campaign, chase, record)).vehicles[0] : undefined
  const vehicle = kind === 'vehicle' ? record : crewed
  return {
    count: 1,
    grade: 'regular',
    aboard: vehicle ? Math.min(1 + vehicle.weapons.length, vehicle.seats) : 1,
    passengers: 0,
    // A chase needs someone to run before anyone can follow.
    side: chase.vehicles.length === 0 && newcomer.source !== 'library' ? 'quarry' : (vehicle?.side ?? 'pursuer'),
    secret: false,
    start: {},
  }
}

interface Stage extends Casting {
  campaign: Campaign
  library: Library
  arrival(chase: Chase, vehicle: Vehicle, side: Side): Record<string, unknown>
}

export function arrivalsOf(stage: Stage, newcomer: Newcomer, joining: Joining): Arrivals {
  const { side, secret, start } = joining
  const arrivals = membersOf(stage, newcomer, joining)
  const cast = recordsOf(stage.campaign, arrivals)
  const placed: Ride[] = []
  const vehicles = arrivals.vehicles.flatMap((member, index) => {
    const record = cast.vehicles[index]
    if (!record) return []
    const around = index === 0 ? stage.chase : { ...stage.chase, vehicles: placed }
    const values = { side, secret, ...stage.arrival(around, record, side), ...(index === 0 && start) }
    placed.push({ gang: null, effects: [], ...record, ...values })
    return { ...member, values }
  })
  return withPassengers(stage, stage.library, { ...arrivals, vehicles }, cast, joining.passengers)
}

function membersOf(stage: Stage, { kind, record, source }: Newcomer, joining: Joining): Arrivals {
  if (kind === 'crew') return wholeCrew(stage.campaign, stage.chase, record)
  if (source === 'library') {
    return kind === 'vehicle'
      ? extraVehicles(stage, stage.library, record, joining.count, joining)
      : extraPeople(stage, record, joining.count)
  }
  return kind === 'vehicle'
    ? { vehicles: [garageVehicle(stage.chase, record)], people: [] }
    : { vehicles: [], people: [fromGarage(record.id)] }
}
