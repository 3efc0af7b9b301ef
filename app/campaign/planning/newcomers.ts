import type { Person, Ride, Side, Subject, Vehicle, Weapon } from '../../encounter/cast'
import type { Chase } from '../../encounter/chase'
import type { Gang } from '../../encounter/scenario'
import { USUAL } from '../../encounter/tactics'
import type { Values } from '../../input/fields'
import { parse } from '../../input/parse'
import type { Grade, Library } from '../../library/library'
import { systemOf } from '../../systems'
import { count, plural } from '../../text/words'
import type { Campaign, Crew } from '../campaign'
import { undeleted } from '../records'
import {
  type CastContext,
  extraPeople,
  extraVehicles,
  garageVehicle,
  idsIn,
  recordsOf,
  wholeCrew,
  withPassengers,
} from './arrivals'
import { type Arrivals, fromGarage } from './casting'
import { type GangTemplate, gangMembers, gangTemplateSchema, memberName } from './gangs'

export const SOURCES = ['crews', 'garage', 'people', 'library'] as const
export type Source = (typeof SOURCES)[number]

type Offered =
  | { kind: 'crew'; record: Crew }
  | { kind: 'vehicle'; record: Vehicle }
  | { kind: 'person'; record: Person }
  | { kind: 'gang'; record: GangTemplate }

/** Something that can be added to a cast. */
export type Newcomer = Offered & { id: string; name: string; detail: string; source: Source }

/** The campaign's own first, then its templates and the starter library. */
export function newcomersFor(campaign: Campaign, library: Library, chase: Chase): Newcomer[] {
  const present = idsIn(chase)
  const free = <T extends Subject>(records: readonly T[]): T[] =>
    undeleted(records).filter(({ id, archived }) => !archived && !present.has(id))
  const offer = (source: Source, detail: string, choice: Offered & { id?: string }): Newcomer => {
    const { record } = choice
    return { ...choice, source, detail, name: record.name, id: `${detail} ${'id' in record ? record.id : choice.id}` }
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
    ...campaign.presets.flatMap(({ id, kind, name, values }) => {
      const record = kind === 'gang' && gangTemplateSchema(systemOf(campaign.rules)).safeParse({ ...values, name }).data
      return record ? offer('library', 'Your gang', { id, kind: 'gang', record }) : []
    }),
    ...library.vehicles.map((record) => offer('library', 'Library', { kind: 'vehicle', record })),
    ...library.people.map((record) => offer('library', 'Library person, on foot', { kind: 'person', record })),
  ]
}

/** What the game master says of a gang, besides what is said of any newcomer. */
export interface GangChoices extends Pick<Gang, 'name' | 'order' | 'target' | 'morale'> {
  /** What they all are. Null rolls one driver up for all, or keeps a template's own people. */
  crew: Person | null
  /** What they carry, in place of their own. */
  weapon: Weapon | null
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
  /** How the first vehicle starts, as far as that is not left to the system. The others fall in behind it. */
  start: Values
  gang: GangChoices | null
}

/** What a gang can be manned and armed with: the campaign's templates, then the library. */
export function stockOf(campaign: Campaign, library: Library): { people: Person[]; weapons: Weapon[] } {
  const { templates, rules } = campaign
  const { person } = systemOf(rules).schemas
  const weapons = [...templates.flatMap((one) => (one.kind === 'weapon' ? one.record : [])), ...library.weapons]
  return {
    people: [...templates.flatMap((one) => (one.kind === 'person' ? one.record : [])), ...library.people],
    weapons: weapons.filter((weapon) => person.safeParse({ id: 'bearer', weapons: [weapon] }).success),
  }
}

export function mayBeGang({ kind, source }: Newcomer): boolean {
  return source === 'library' && kind !== 'person'
}

export function usualGangChoices({ kind, record }: Newcomer): GangChoices {
  const { name, order, morale } = kind === 'gang' ? record : { name: plural(record.name), order: USUAL, morale: null }
  return { name, order, morale, target: null, crew: null, weapon: null }
}

export function usualJoining(campaign: Campaign, chase: Chase, newcomer: Newcomer): Joining {
  const { kind, record } = newcomer
  const crewed = kind === 'crew' ? recordsOf(campaign, wholeCrew(campaign, chase, record)).vehicles[0] : undefined
  const vehicle = kind === 'vehicle' ? record : crewed
  const joining: Joining = {
    count: 1,
    grade: 'regular',
    aboard: vehicle ? Math.min(1 + vehicle.weapons.length, vehicle.seats) : 1,
    passengers: 0,
    // A chase needs someone to run before anyone can follow.
    side: chase.vehicles.length === 0 ? 'quarry' : (vehicle?.side ?? 'pursuer'),
    secret: false,
    start: {},
    gang: null,
  }
  if (kind !== 'gang') return joining
  return {
    ...joining,
    side: 'pursuer',
    count: record.count,
    aboard: record.people.length,
    gang: usualGangChoices(newcomer),
  }
}

interface ArrivalContext extends CastContext {
  campaign: Campaign
  library: Library
  arrival(chase: Chase, vehicle: Vehicle, side: Side): Values
}

export function arrivalsOf(context: ArrivalContext, newcomer: Newcomer, joining: Joining): Arrivals {
  const { secret, start } = joining
  const arrivals = membersOf(context, newcomer, joining)
  const { gang } = arrivals
  const cast = recordsOf(context.campaign, arrivals)
  // Of several library vehicles that open a cast, the first runs and the rest give chase.
  const opens = context.chase.vehicles.length === 0 && newcomer.source === 'library'
  const placed: Ride[] = []
  let first: Values | undefined
  const vehicles = arrivals.vehicles.flatMap((member, index) => {
    const record = cast.vehicles[index]
    if (!record) return []
    if (gang && first) return { ...member, values: first }
    const side = opens && index > 0 ? 'pursuer' : joining.side
    const around = index === 0 ? context.chase : { ...context.chase, vehicles: placed }
    const usual = context.arrival(around, record, side)
    const values = { side, secret, ...usual, ...(index === 0 && start), ...(gang && { gang: gang.id }) }
    first ??= values
    placed.push({ gang: null, effects: [], ...record, ...values })
    return { ...member, values }
  })
  return withPassengers(context, context.library, { ...arrivals, vehicles }, cast, gang ? 0 : joining.passengers)
}

function membersOf(context: ArrivalContext, newcomer: Newcomer, joining: Joining): Arrivals {
  const { kind, record, source } = newcomer
  if (kind === 'crew') return wholeCrew(context.campaign, context.chase, record)
  if (kind === 'gang')
    return gangOf(context, record.vehicle, record.people, joining, joining.gang ?? usualGangChoices(newcomer))
  if (kind === 'person') {
    if (source === 'library') return extraPeople(context, record, joining.count)
    return { vehicles: [], people: [fromGarage(record.id)] }
  }
  if (source !== 'library') return { vehicles: [garageVehicle(context.chase, record)], people: [] }
  if (!joining.gang) return extraVehicles(context, context.library, record, joining.count, joining)
  return gangOf(context, { ...record, name: memberName(joining.gang.name, record) }, [], joining, joining.gang)
}

function gangOf(
  context: ArrivalContext,
  vehicle: Vehicle,
  own: readonly Person[],
  joining: Joining,
  choices: GangChoices,
): Arrivals {
  const { crew, weapon, ...gang } = choices
  const figures = context.library.rollDriver(joining.grade, vehicle, context.thrower)
  const rolled = parse(systemOf(context.campaign.rules).schemas.person, { ...figures, id: 'driver', name: 'Driver' })
  const people = Array.from({ length: joining.aboard }, (_, seat) => {
    const person = crew ?? own[seat] ?? own.at(-1) ?? (seat === 0 ? rolled : { ...rolled, name: 'Gunner' })
    return weapon ? { ...person, weapons: [weapon] } : person
  })
  const members = gangMembers(context, { vehicle, people, count: joining.count })
  return { ...members, gang: { ...gang, id: context.newId(), brokenOff: false } }
}
