import stock from '../../../resources/library/names.json' with { type: 'json' }
import type { Thrower } from '../../dice/seeded'
import type { Call } from '../../encounter/calls'
import { occupantIds, type Person, type Vehicle } from '../../encounter/cast'
import { type Cast, type Chase, castOf, findById } from '../../encounter/chase'
import { LIMITS } from '../../input/limits'
import { parse } from '../../input/parse'
import type { Grade, Library } from '../../library/library'
import { systemOf } from '../../systems'
import { capitalised } from '../../text/words'
import type { Campaign, Crew } from '../campaign'
import { holderOf, type OpenEncounter } from '../encounter'
import { numberedNames } from '../names'
import { undeleted } from '../records'
import { type Arrivals, fromGarage, memberOf } from './casting'
import { enlisted, type Garage, type PlannedPerson, type PlannedVehicle } from './plan'

/** What newcomers are made with. */
export interface CastContext {
  /** Who is there already. */
  chase: Chase
  thrower: Thrower
  newId(): string
}

export function idsIn(chase: Chase): Set<string> {
  return new Set([...chase.vehicles, ...chase.people].map(({ id }) => id))
}

/** It brings its usual crew, less those who are in the chase already. */
export function garageVehicle(chase: Chase, vehicle: Vehicle): PlannedVehicle {
  const present = idsIn(chase)
  const isFree = (id: string): boolean => !present.has(id)
  const driver = vehicle.driver !== null && isFree(vehicle.driver) ? vehicle.driver : null
  const seats = occupantIds(vehicle).every(isFree) ? null : { driver, passengers: vehicle.passengers.filter(isFree) }
  return { ...fromGarage(vehicle.id), seats }
}

/** The vehicles that its members sit in, and on foot those who sit in none. */
export function wholeCrew(campaign: Pick<Campaign, 'vehicles' | 'people'>, chase: Chase, crew: Crew): Arrivals {
  const present = idsIn(chase)
  const members = new Set(crew.members.map(({ person }) => person))
  const coming = undeleted(campaign.people).filter(({ id }) => members.has(id) && !present.has(id))
  const rides = undeleted(campaign.vehicles).filter(
    (vehicle) => !present.has(vehicle.id) && coming.some(({ id }) => occupantIds(vehicle).includes(id)),
  )
  const seated = new Set(rides.flatMap(occupantIds))
  return {
    vehicles: rides.map((vehicle) => garageVehicle(chase, vehicle)),
    people: coming.filter(({ id }) => !seated.has(id)).map(({ id }) => fromGarage(id)),
  }
}

export function extra(id: string, record: object): PlannedPerson {
  return { ...fromGarage(id), extra: structuredClone({ ...record, id }) }
}

export function extraPeople({ chase, newId }: CastContext, model: Person, count: number): Arrivals {
  const people = numberedNames(chase, model.name, count).map((name) => extra(newId(), { ...model, name }))
  return { vehicles: [], people }
}

export function extraDriver(
  { chase, thrower, newId }: CastContext,
  library: Library,
  vehicle: Vehicle,
  grade: Grade,
  taken: string[] = namesOfPeople(chase),
): PlannedPerson {
  const name = rollName(taken, thrower)
  taken.push(name)
  return extra(newId(), {
    ...library.rollDriver(grade, vehicle, thrower),
    name,
    description: `${capitalised(grade)} driver`,
  })
}

function namesOfPeople(chase: Chase): string[] {
  return castOf(chase).people.map(({ name }) => name)
}

export interface RolledCrew {
  grade: Grade
  /** How many are rolled up for each vehicle, the driver first. */
  aboard: number
}

/** An extra vehicle that the first of `crew` drives. Passengers man its weapons, unless `gunnerSeats` says who does. */
export function manned(id: string, model: Vehicle, crew: PlannedPerson[], gunnerSeats: number[] = []): PlannedVehicle {
  const [driver = null, ...passengers] = crew.map((person) => person.id)
  const weapons = model.weapons.map((weapon, slot) => {
    const seat = gunnerSeats[slot] ?? (slot < passengers.length ? slot + 1 : Math.min(1, passengers.length))
    return { ...weapon, gunner: crew[seat]?.id ?? null }
  })
  return { ...extra(id, { ...model, weapons, driver: null, passengers: [] }), seats: { driver, passengers } }
}

/** Vehicles that share nothing with each other or with the garage. */
export function extraVehicles(
  context: CastContext,
  library: Library,
  model: Vehicle,
  count: number,
  { grade, aboard }: RolledCrew,
): Arrivals {
  const { chase, newId } = context
  const taken = namesOfPeople(chase)
  const people: PlannedPerson[] = []
  const vehicles = numberedNames(chase, model.name, count).map((name) => {
    const crew = Array.from({ length: aboard }, () => extraDriver(context, library, model, grade, taken))
    people.push(...crew)
    return manned(newId(), { ...model, name }, crew)
  })
  return { vehicles, people }
}

/** Seats so many unarmed bystanders, with names of their own, in each vehicle of `cast`. */
export function withPassengers<T extends Arrivals>(
  { chase, thrower, newId }: CastContext,
  library: Library,
  arrivals: T,
  cast: Cast,
  count: number,
): T {
  const taken = [...namesOfPeople(chase), ...cast.people.map(({ name }) => name)]
  const bystander = library.people.find(({ weapons }) => weapons.length === 0)
  const people = [...arrivals.people]
  const recruit = (): string => {
    const name = rollName(taken, thrower)
    const person = extra(newId(), { ...bystander, name, description: 'Passenger' })
    taken.push(name)
    people.push(person)
    return person.id
  }
  const vehicles = arrivals.vehicles.map((member) => {
    const vehicle = findById(cast.vehicles, member.id)
    if (!vehicle || count === 0) return member
    const length = Math.min(count, LIMITS.occupants - occupantIds(vehicle).length)
    const passengers = [...vehicle.passengers, ...Array.from({ length }, recruit)]
    return { ...member, seats: { driver: vehicle.driver, passengers } }
  })
  return { ...arrivals, vehicles, people }
}

export function recordsOf(campaign: Garage, arrivals: Arrivals): Cast {
  const { schemas } = systemOf(campaign.rules)
  const { vehicles, people } = enlisted(campaign, arrivals)
  return {
    vehicles: vehicles.map(({ gang: _, ...vehicle }: { gang?: string }) => parse(schemas.vehicle, vehicle)),
    people: people.map((person) => parse(schemas.person, person)),
  }
}

/** The garage records that these arrivals want and another running encounter has. `cast` is what they resolve to. */
export function heldElsewhere(
  encounters: readonly OpenEncounter[],
  encounterId: string,
  arrivals: Arrivals,
  cast: Cast,
): { id: string; name: string; holder: string }[] {
  const others = encounters.filter(({ id }) => id !== encounterId)
  return [...cast.vehicles, ...cast.people].flatMap(({ id, name }) => {
    const holder = holderOf(others, id)
    const member = holder && memberOf(arrivals, cast, id)
    return holder && !member?.extra && !member?.copy ? { id, name, holder: holder.name } : []
  })
}

/** The call that brings the arrivals into a chase under way, where a copy is one that has an id of its own. */
export function bringingIn(campaign: Garage, arrivals: Arrivals, newId: () => string): Call {
  const { gang } = arrivals
  const cast = recordsOf(campaign, arrivals)
  const copies = [...cast.vehicles, ...cast.people].filter(({ id }) => memberOf(arrivals, cast, id).copy)
  const ids = new Map(copies.map(({ id }) => [id, newId()]))
  const idOf = (id: string): string => ids.get(id) ?? id
  const vehicles = cast.vehicles.map((vehicle) => ({
    ...vehicle,
    id: idOf(vehicle.id),
    ...(gang && { gang: gang.id }),
    driver: vehicle.driver && idOf(vehicle.driver),
    passengers: vehicle.passengers.map(idOf),
    weapons: vehicle.weapons.map((weapon) => ({ ...weapon, gunner: weapon.gunner && idOf(weapon.gunner) })),
  }))
  const people = cast.people.map((person) => ({ ...person, id: idOf(person.id) }))
  return { do: 'bringIn', vehicles, people, gangs: gang ? [gang] : [] }
}

/** A person's name. The log calls people by their first names, so it avoids those that are taken while it can. */
export function rollName(taken: readonly string[], thrower: Thrower): string {
  const used = new Set(taken.map((name) => name.split(' ')[0]))
  const free = stock.given.filter((name) => !used.has(name))
  return [free.length > 0 ? free : stock.given, stock.family].map((all) => all[thrower(1, all.length) - 1]).join(' ')
}
