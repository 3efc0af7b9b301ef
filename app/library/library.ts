import type { Thrower } from '../dice/seeded'
import type { Person, Silhouette, Vehicle, Weapon } from '../encounter/cast'
import type { System } from '../encounter/system'
import { parse } from '../input/parse'

/** Neither rule source lists vehicles, weapons or people, so say this wherever the library is offered. */
export const LIBRARY_LABEL = 'The starter library’s figures are Motorpool’s own, not the rule source’s.'

export const GRADES = ['green', 'regular', 'ace'] as const
export type Grade = (typeof GRADES)[number]

/** The starter library of one rule system. Give a record a new id before storing it. */
export interface Library {
  vehicles: Vehicle[]
  people: Person[]
  weapons: Weapon[]
  /** The figures of a new driver who can handle this vehicle: a person without an id or a name. */
  rollDriver(grade: Grade, vehicle: Vehicle, thrower: Thrower): object
}

/** A file of resources/library, in which a record names its weapons. */
interface LibraryFile {
  vehicles: { weapons?: string[] }[]
  people: { weapons?: string[] }[]
  weapons: { name: string }[]
}

type Schemas = Pick<System['schemas'], 'vehicle' | 'person' | 'weapon'>

export function readLibrary(schemas: Schemas, file: LibraryFile): Omit<Library, 'rollDriver'> {
  const armed = (record: { weapons?: string[] }): object => ({
    ...record,
    weapons: record.weapons?.map((wanted) => file.weapons.find(({ name }) => name === wanted)),
  })
  return {
    vehicles: file.vehicles.map((vehicle) => parse(schemas.vehicle, armed(vehicle))),
    people: file.people.map((person) => parse(schemas.person, armed(person))),
    weapons: file.weapons.map((weapon) => parse(schemas.weapon, weapon)),
  }
}

/** The plainest vehicle of a kind, which is the first of it that the library lists. */
export function typicalVehicle(library: Library, silhouette: Silhouette): Vehicle | undefined {
  return library.vehicles.find((vehicle) => vehicle.silhouette === silhouette)
}
