import type { Campaign } from '../../campaign/campaign'
import { STAND_IN } from '../../campaign/imports'
import { undeleted } from '../../campaign/records'
import { occupantIds, type Person, roleOf, type Subject, unseat, type Vehicle } from '../../encounter/cast'
import { isObject } from '../../input/json'
import { LIMITS } from '../../input/limits'
import type { Draft } from './draft'

/** Who is who and who sits where, as an import goes along. */
export class Seating {
  /** A person's id in the campaign, by the id or the name that a file may use. Null for a name that several have. */
  readonly #ids = new Map<string, string | null>()
  readonly #names = new Map<string, string>()
  readonly #seats = new Map<string, string>()

  constructor({ vehicles, people }: Pick<Campaign, 'vehicles' | 'people'>) {
    for (const person of undeleted(people)) this.meet(person, person.id)
    for (const vehicle of undeleted(vehicles)) for (const id of occupantIds(vehicle)) this.#seats.set(id, vehicle.id)
  }

  meet(person: Pick<Person, 'id' | 'name'>, idInFile: string = person.id): void {
    const name = `name ${person.name.toLowerCase()}`
    this.#ids.set(name, this.#ids.has(name) && this.#ids.get(name) !== person.id ? null : person.id)
    this.#ids.set(`id ${idInFile}`, person.id)
    this.#names.set(person.id, person.name)
  }

  nameOf(id: string): string {
    return this.#names.get(id) ?? id
  }

  /** Turns whoever a draft names into people's ids. Someone unknown keeps their seat if they `mayFollow` later. */
  resolve(draft: Draft, mayFollow: (id: string) => boolean): void {
    const { values } = draft
    const idOf = (key: string, named: unknown): unknown => {
      if (typeof named !== 'string') return named
      const id = this.#ids.get(`id ${named}`) ?? this.#ids.get(`name ${named.toLowerCase()}`)
      if (id) return id
      if (id === undefined && mayFollow(named)) return named
      const fault = id === null ? 'is the name of several people' : 'is nobody in the campaign; import people first'
      draft.problems.push({ key, cell: named, fault })
      return null
    }
    if (values.driver) values.driver = idOf('driver', values.driver)
    if (Array.isArray(values.passengers))
      values.passengers = values.passengers.flatMap((one) => idOf('passengers', one) ?? [])
    for (const weapon of Array.isArray(values.weapons) ? values.weapons : []) {
      if (isObject(weapon) && weapon.gunner) weapon.gunner = idOf('weapons', weapon.gunner)
    }
  }

  /** A person for each of a vehicle's people whom the campaign lacks, to be replaced when they are imported. */
  standInsFor(vehicle: Vehicle): Pick<Person, 'id' | 'name' | 'description'>[] {
    const ids = new Set([...occupantIds(vehicle), ...vehicle.weapons.flatMap(({ gunner }) => gunner ?? [])])
    return [...ids]
      .filter((id) => !this.#names.has(id))
      .map((id) => {
        const name = `${roleOf(vehicle, id)} of ${vehicle.name}`.slice(0, LIMITS.nameLength)
        this.meet({ id, name })
        return { id, name, description: STAND_IN }
      })
  }

  /** Seats a vehicle's people, save those who sit in another: an import takes nobody out of their seat. */
  board(vehicle: Vehicle, draft: Draft): void {
    for (const id of occupantIds(vehicle)) {
      if ((this.#seats.get(id) ?? vehicle.id) === vehicle.id) {
        this.#seats.set(id, vehicle.id)
        continue
      }
      const key = vehicle.driver === id ? 'driver' : 'passengers'
      draft.problems.push({ key, cell: this.nameOf(id), fault: 'already sits in another vehicle' })
      unseat(vehicle, id)
      for (const weapon of vehicle.weapons) if (weapon.gunner === id) weapon.gunner = null
    }
  }
}
