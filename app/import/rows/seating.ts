import type { Campaign } from '../../campaign/campaign'
import { STAND_IN } from '../../campaign/imports'
import { byId, undeleted } from '../../campaign/records'
import { occupantIds, type Person, roleOf, unseat, type Vehicle } from '../../encounter/cast'
import { isObject } from '../../input/json'
import { LIMITS } from '../../input/limits'
import { groupedBy } from '../../text/groups'
import { digestOf } from '../memory'
import type { Draft } from './draft'

const ID = /^[a-z\d][\w-]{0,99}$/
const NAME_AND_ID = /^(.*) #([^#]+)$/s

/** How an exported table names people. An id follows any name that would not find its owner again: "Raider #r2". */
export function seatNames(people: Person[]): (id: string) => string {
  const namesakes = groupedBy(people, ({ name }) => name.toLowerCase())
  const withId = byId(people)
  return (id) => {
    const { name = id } = withId.get(id) ?? {}
    const isClear =
      namesakes.get(name.toLowerCase())?.length === 1 && !withId.has(name) && !ID.test(name) && !name.includes('#')
    return isClear ? name : `${name} #${id}`
  }
}

/** Who is who and who sits where, as an import goes along. */
export class Seating {
  /** A person's id in the campaign, by the id or the name that a file may use. Null for a name that several have. */
  readonly #ids = new Map<string, string | null>()
  readonly #names = new Map<string, string>()
  /** The names of people who are only spoken of, by the ids that their stand-ins will have. */
  readonly #awaited = new Map<string, string>()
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
    return this.#names.get(id) ?? this.#awaited.get(id) ?? id
  }

  /** Turns whoever a draft names into people's ids. In an export, a stranger is awaited under an id not `taken`. */
  resolve(draft: Draft, taken: Set<string> | undefined): void {
    const { values } = draft
    const idOf = (key: string, named: unknown): unknown => {
      if (typeof named !== 'string') return named
      const [, name = ID.test(named) ? '' : named, ownId = named] = NAME_AND_ID.exec(named) ?? []
      const id = this.#ids.get(`id ${ownId}`) ?? this.#ids.get(`name ${named.toLowerCase()}`)
      if (id) return id
      const awaited = name === named ? digestOf(name) : ownId
      if (id === undefined && taken?.has(awaited) === false) {
        if (name) this.#awaited.set(awaited, name)
        return awaited
      }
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
  #standInsFor(vehicle: Vehicle): Pick<Person, 'id' | 'name' | 'description'>[] {
    const ids = new Set([...occupantIds(vehicle), ...vehicle.weapons.flatMap(({ gunner }) => gunner ?? [])])
    return [...ids]
      .filter((id) => !this.#names.has(id))
      .map((id) => {
        const name = (this.#awaited.get(id) ?? `${roleOf(vehicle, id)} of ${vehicle.name}`).slice(0, LIMITS.nameLength)
        this.meet({ id, name })
        return { id, name, description: STAND_IN }
      })
  }

  /** Seats a vehicle's people, save those who sit in another, and answers with the stand-ins that it needs. */
  board(vehicle: Vehicle, draft: Draft): { id: string }[] {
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
    return this.#standInsFor(vehicle)
  }
}
