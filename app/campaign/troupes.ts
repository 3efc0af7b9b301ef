import type { Thrower } from '../dice/seeded'
import { occupantIds, type Person, type Vehicle } from '../encounter/cast'
import { type Chase, castOf } from '../encounter/chase'
import type { Grade, Library } from '../library/library'
import { rollName } from '../library/names'
import { LIMITS } from '../limits'
import type { Campaign, Crew } from './campaign'
import { fromGarage, type Troupe } from './casting'
import type { PlannedPerson, PlannedVehicle } from './plan'
import { undeleted } from './records'

/** What newcomers are made with. */
export interface Casting {
  /** Who is there already. */
  chase: Chase
  thrower: Thrower
  newId(): string
}

function idsIn(chase: Chase): Set<string> {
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
export function wholeCrew(campaign: Pick<Campaign, 'vehicles' | 'people'>, chase: Chase, crew: Crew): Troupe {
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

/** "Police cruiser 4" and on, after those that are there. One of a kind has no number. */
export function numberedNames(chase: Chase, name: string, count: number): string[] {
  const { vehicles, people } = castOf(chase)
  const stem = name.slice(0, LIMITS.nameLength - 5)
  const numberOf = (other: string): number =>
    other === name ? 1 : other.startsWith(`${stem} `) ? Number(/^\d+$/.exec(other.slice(stem.length + 1)) ?? 0) : 0
  const last = Math.max(0, ...[...vehicles, ...people].map((other) => numberOf(other.name)))
  return last === 0 && count === 1 ? [name] : Array.from({ length: count }, (_, at) => `${stem} ${last + at + 1}`)
}

function extra(id: string, record: object): PlannedPerson {
  return { ...fromGarage(id), extra: structuredClone({ ...record, id }) }
}

export function extraPeople({ chase, newId }: Casting, model: Person, count: number): Troupe {
  const people = numberedNames(chase, model.name, count).map((name) => extra(newId(), { ...model, name }))
  return { vehicles: [], people }
}

export interface Manning {
  grade: Grade
  /** How many are rolled up for each vehicle, the driver first. */
  aboard: number
}

/** Vehicles that share nothing with each other or with the garage. Passengers man the mounted weapons. */
export function extraVehicles(
  { chase, thrower, newId }: Casting,
  library: Library,
  model: Vehicle,
  count: number,
  { grade, aboard }: Manning,
): Troupe {
  const names = castOf(chase).people.map((person) => person.name)
  const people: PlannedPerson[] = []
  const recruit = (): string => {
    const [id, name] = [newId(), rollName(names, thrower)]
    const description = `Generated, ${grade}`
    names.push(name)
    people.push(extra(id, { ...library.rollDriver(grade, model, thrower), name, description }))
    return id
  }
  const vehicles = numberedNames(chase, model.name, count).map((name) => {
    const [driver = null, ...passengers] = Array.from({ length: aboard }, recruit)
    const weapons = model.weapons.map((weapon, slot) => ({
      ...weapon,
      gunner: passengers[slot] ?? passengers[0] ?? driver,
    }))
    return {
      ...extra(newId(), { ...model, name, weapons, driver: null, passengers: [] }),
      seats: { driver, passengers },
    }
  })
  return { vehicles, people }
}
