import * as z from 'zod'
import { flag, id, listOf, oneOf, whole } from '../input/fields'
import { LIMITS } from '../input/limits'
import { Refusal } from '../input/refusal'
import {
  type Character,
  isAble,
  isAboard,
  occupantIds,
  type Person,
  type Ride,
  type Subject,
  type Vehicle,
} from './cast'
import { type Ending, endingSchema, OUTCOMES, type Outcome } from './ending'
import { type Cue, cueSchema, type Gang, gangSchema, MOST_CUES, SURROUNDINGS, type Surroundings } from './scenario'

/** A list longer than this is worth an index. */
const LONG_LIST = 24

const turnSchema = z.strictObject({ id, initiative: whole(-1_000, 1_000).nullable(), done: flag })

/** A place in the order of the round, held by a person or a vehicle. A latecomer has no initiative. */
export type Turn = z.output<typeof turnSchema>

/** The whole state of an encounter at one moment: plain JSON. Each system adds its own fields. */
export interface Chase<V extends Ride = Ride, P extends Character = Character> extends SharedState<V, P> {
  rules: string
  rulings: Record<string, unknown>
}

export type VehicleIn<C extends Chase = Chase> = C['vehicles'][number]
export type PersonIn<C extends Chase = Chase> = C['people'][number]

export interface Cast<V = Vehicle, P = Person> {
  vehicles: V[]
  people: P[]
}

interface SharedState<V, P> extends Cast<V, P> {
  round: number
  /** Empty until initiative is rolled. */
  order: Turn[]
  /** Taken out by the game master. No rule sees them, but their damage is kept. */
  departed: Cast<V, P>
  /** Those that a cue is to bring in. No rule sees them either. */
  waiting: Cast<V, P>
  gangs: Gang[]
  cues: Cue[]
  /** Which table its complications are drawn from. */
  surroundings: Surroundings
  ending: Ending
  /** The first that was reached as a round ended. */
  outcome: Outcome | null
}

type ChaseFields<V, P> = { [Field in keyof SharedState<V, P>]: z.ZodType<SharedState<V, P>[Field]> }

export function chaseFields<V, P>(vehicle: z.ZodType<V>, person: z.ZodType<P>): ChaseFields<V, P> {
  const outside = z
    .strictObject({ vehicles: listOf(vehicle), people: listOf(person) })
    .prefault({ vehicles: [], people: [] })
  return {
    round: whole(1, 1_000_000).default(1),
    vehicles: listOf(vehicle, LIMITS.vehicles),
    people: listOf(person).prefault([]),
    order: listOf(turnSchema).prefault([]),
    departed: outside,
    waiting: outside,
    gangs: listOf(gangSchema, LIMITS.vehicles).prefault([]),
    cues: listOf(cueSchema, MOST_CUES).prefault([]),
    surroundings: oneOf(SURROUNDINGS).default('highway'),
    ending: endingSchema,
    outcome: oneOf(OUTCOMES).nullable().default(null),
  }
}

/**
 * An index for each long list, without which a round among many vehicles takes two or three times as long. A chase is
 * plain JSON that rules change in place, so the index lives beside it, and each place is checked before it is trusted.
 */
const places = new WeakMap<readonly object[], Map<string | null, number>>()

// `fits` takes the key, because a closure over it would be allocated by every lookup in a short list too.
function findInLongList<T extends object, Key extends string | null>(
  things: readonly T[],
  key: Key,
  fits: (thing: T, key: Key) => boolean,
): T | undefined {
  let known = places.get(things)
  if (!known) {
    known = new Map()
    places.set(things, known)
  }
  const likely = things[known.get(key) ?? 0]
  if (likely && fits(likely, key)) return likely
  // A new list is mostly gone through in order, so the search begins after as many as have been found.
  for (let step = 0; step < things.length; step++) {
    const place = (known.size + step) % things.length
    const thing = things[place]
    if (!thing || !fits(thing, key)) continue
    known.set(key, place)
    return thing
  }
  return undefined
}

function hasId({ id }: { id: string }, wanted: string | null): boolean {
  return id === wanted
}

export function findById<T extends { id: string }>(things: readonly T[], wanted: string | null): T | undefined {
  if (wanted === null) return undefined
  if (things.length > LONG_LIST) return findInLongList(things, wanted, hasId)
  for (const thing of things) if (thing.id === wanted) return thing
  return undefined
}

export function vehicleOf<V extends Vehicle>(chase: { vehicles: V[] }, vehicleId: string): V {
  return findById(chase.vehicles, vehicleId) ?? absent('vehicle', vehicleId)
}

export function personOf<P extends Person>(chase: { people: P[] }, personId: string): P {
  return findById(chase.people, personId) ?? absent('person', personId)
}

/** The vehicle or person with this id. */
export function subjectOf<V extends Ride, P extends Character>(chase: Chase<V, P>, subjectId: string): V | P {
  // Only a search of the whole list can show that a person is not among the vehicles.
  const known =
    chase.vehicles.length > LONG_LIST ? chase.people[places.get(chase.people)?.get(subjectId) ?? 0] : undefined
  if (known?.id === subjectId) return known
  return (
    findById(chase.vehicles, subjectId) ?? findById(chase.people, subjectId) ?? absent('vehicle or person', subjectId)
  )
}

export function isVehicle<T extends Subject>(subject: T): subject is Extract<T, Vehicle> {
  return 'passengers' in subject
}

export function absent(kind: string, wanted: string): never {
  throw new Refusal(`There is no ${kind} “${wanted}” in this encounter.`)
}

export function driverOf<P extends Person>(chase: { people: P[] }, vehicle: Vehicle): P | undefined {
  return findById(chase.people, vehicle.driver)
}

export function ableDriver<P extends Person>(chase: { people: P[] }, vehicle: Vehicle): P | undefined {
  const driver = driverOf(chase, vehicle)
  return driver && isAble(driver) ? driver : undefined
}

export function occupantsOf<P extends Person>(chase: { people: P[] }, vehicle: Vehicle): P[] {
  const occupants = vehicle.driver === null ? [] : [personOf(chase, vehicle.driver)]
  for (const passenger of vehicle.passengers) occupants.push(personOf(chase, passenger))
  return occupants
}

/** The vehicle that this person is in; none if they are on foot. */
export function rideOf<V extends Vehicle>(chase: { vehicles: V[] }, personId: string): V | undefined {
  if (chase.vehicles.length > LONG_LIST) return findInLongList(chase.vehicles, personId, isAboard)
  for (const vehicle of chase.vehicles) if (isAboard(vehicle, personId)) return vehicle
  return undefined
}

/** Everyone and everything that is in the chase, has been, or is still to come. */
export function castOf<V extends Ride, P extends Character>(chase: Chase<V, P>): Cast<V, P> {
  return {
    vehicles: [...chase.vehicles, ...chase.departed.vehicles, ...chase.waiting.vehicles],
    people: [...chase.people, ...chase.departed.people, ...chase.waiting.people],
  }
}

/** Between the chase, the departed and those who are waiting. */
export function moveCast({ vehicles, people }: Cast, from: readonly Cast[], to: Cast): void {
  for (const place of from) {
    place.vehicles = place.vehicles.filter((vehicle) => !vehicles.includes(vehicle))
    place.people = place.people.filter((person) => !people.includes(person))
  }
  to.vehicles = [...to.vehicles, ...vehicles]
  to.people = [...to.people, ...people]
}

/** The whole cast in one list, the vehicles first. */
export function subjectsOf(chase: Chase): Subject[] {
  const { vehicles, people } = castOf(chase)
  return [...vehicles, ...people]
}

/** Refuses ids used twice and seats that make no sense. `props` are a system's other things with ids. */
export function checkCast(chase: Chase, props: readonly { id: string }[] = []): void {
  const ids = new Set<string>()
  for (const thing of [...subjectsOf(chase), ...props]) {
    if (ids.has(thing.id)) throw new Refusal(`The id “${thing.id}” is used twice.`)
    ids.add(thing.id)
  }
  const names = new Map(chase.people.map((person) => [person.id, person.name]))
  const seated = new Set<string>()
  for (const vehicle of chase.vehicles) {
    const occupants = occupantIds(vehicle)
    if (occupants.length > LIMITS.occupants) {
      throw new Refusal(`${vehicle.name} is over the limit of ${LIMITS.occupants} people in a vehicle.`)
    }
    for (const occupant of occupants) {
      if (!names.has(occupant)) throw new Refusal(`${vehicle.name} seats “${occupant}”, who is not among the people.`)
      if (seated.has(occupant)) throw new Refusal(`${names.get(occupant)} is in two seats at once.`)
      seated.add(occupant)
    }
  }
}
