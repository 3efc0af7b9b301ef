import { hitPointsOf, occupantIds, type Side, type Subject } from '../encounter/cast'
import { type Chase, findById } from '../encounter/chase'
import { sideOf } from '../encounter/sides'
import { parse } from '../input/parse'
import type { RuleSet } from '../rule-set/rule-set'

// What the players may know is built up from what is in sight, so a new field or list is secret until it is named here
// or in a system's `inSight`.

const VEHICLE = ['id', 'name', 'silhouette', 'colour', 'picture', 'side', 'driver', 'passengers', 'gang', 'effects']
const PERSON = ['id', 'name', 'picture', 'player', 'side', 'condition', 'effects']

/** Something of a system's own that lies about in a chase, such as an obstacle. */
interface Prop {
  id: string
  secret?: boolean
}

export function propsOf(chase: Chase, list: string): Prop[] {
  return Reflect.get(chase, list)
}

/** The vehicles in the chase that are not secret, those aboard them or on foot, their gangs, and the system's own things. */
export function knownIds({ inSight }: RuleSet, chase: Chase): Set<string> {
  const vehicles = chase.vehicles.filter(({ secret }) => !secret)
  const seated = new Set(chase.vehicles.flatMap(occupantIds))
  return new Set([
    ...vehicles.flatMap((vehicle) => [vehicle.id, vehicle.gang ?? [], occupantIds(vehicle)].flat()),
    ...chase.people.flatMap(({ id }) => (seated.has(id) ? [] : id)),
    ...inSight.props.flatMap((list) => propsOf(chase, list).flatMap(({ id, secret }) => (secret ? [] : id))),
  ])
}

/** The ids of all that is in the chase or still to arrive, and that the players do not know of. */
export function secretIds(system: RuleSet, chase: Chase): string[] {
  const known = knownIds(system, chase)
  const subjects = [chase, chase.waiting].flatMap(({ vehicles, people }) => [...vehicles, ...people])
  const props = system.inSight.props.flatMap((list) => propsOf(chase, list))
  return [...subjects, ...props].flatMap(({ id }) => (known.has(id) ? [] : id))
}

/** Those whose exact hit points are not told. */
export function hiddenHpOf(chase: Chase, sides: readonly Side[]): Set<string> {
  return new Set([
    ...chase.vehicles.flatMap(({ id, side }) => (sides.includes(side) ? id : [])),
    ...chase.people.flatMap((person) => (sides.includes(sideOf(chase, person)) ? person.id : [])),
  ])
}

/** A hidden figure says only whether it is above half, at half or less, or none. */
function shownHp(subject: Subject, hiddenHp: ReadonlySet<string>): object | null {
  const exact = hitPointsOf(subject)
  if (!exact || !hiddenHp.has(subject.id)) return exact
  return { maxHp: 2, hp: exact.hp <= 0 ? 0 : exact.hp * 2 <= exact.maxHp ? 1 : 2 }
}

/** The chase as the players see it. Every field that is not in sight has its default, and no cue is in it. */
export function knownChase(system: RuleSet, chase: Chase, hiddenHp: ReadonlySet<string> = new Set()): Chase {
  const { inSight } = system
  const known = knownIds(system, chase)
  const isKnown = ({ id }: { id: string }): boolean => known.has(id)
  // A list of strings is a list of ids.
  const seen = (value: unknown): unknown =>
    Array.isArray(value) ? value.filter((item) => typeof item !== 'string' || known.has(item)) : value
  const picked = (from: object, fields: readonly string[]): object =>
    Object.fromEntries(fields.map((field) => [field, seen(Reflect.get(from, field))]))
  const { prize } = chase.ending
  return parse(system.schemas.chase, {
    ...picked(chase, ['rules', 'rulings', 'round', 'outcome', ...inSight.chase]),
    ...Object.fromEntries(inSight.props.map((list) => [list, propsOf(chase, list).filter(isKnown)])),
    vehicles: chase.vehicles
      .filter(isKnown)
      .map((one) => ({ ...picked(one, [...VEHICLE, ...inSight.vehicle]), ...shownHp(one, hiddenHp) })),
    people: chase.people
      .filter(isKnown)
      .map((one) => ({ ...picked(one, [...PERSON, ...inSight.person]), ...shownHp(one, hiddenHp) })),
    order: chase.order.filter(isKnown),
    gangs: chase.gangs.filter(isKnown).map((gang) => picked(gang, ['id', 'name', 'brokenOff'])),
    ending: { ...chase.ending, prize: findById(chase.vehicles.filter(isKnown), prize)?.id ?? null },
  })
}

const NUMBERED = /^(.*[\s#])(\d+)$/

/**
 * Rewrites a text so that no gap in a numbering betrays a secret: while Cruiser 2 of 3 is unseen, Cruiser 3 goes by its
 * number. Those who have left the chase keep theirs.
 */
export function renumbering(chase: Chase, known: ReadonlySet<string>): (text: string) => string {
  const numbered = [...chase.vehicles, ...chase.people, ...chase.waiting.vehicles, ...chase.waiting.people]
    .flatMap(({ id, name }) => {
      const [, stem, number] = NUMBERED.exec(name) ?? []
      return stem ? { name, stem, number: Number(number), isKnown: known.has(id) } : []
    })
    .sort((one, other) => one.number - other.number)
  const aliases = new Map<string, string>()
  for (const unseen of numbered.filter(({ isKnown }) => !isKnown)) {
    const last = numbered.findLast(({ isKnown, stem, name }) => isKnown && stem === unseen.stem && !aliases.has(name))
    if (last && last.number > unseen.number) aliases.set(last.name, unseen.name)
  }
  if (aliases.size === 0) return (text) => text
  const names = [...aliases.keys()].map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  const pattern = new RegExp(`(${names.join('|')})(?!\\d)`, 'g')
  return (text) => text.replace(pattern, (name) => aliases.get(name) ?? name)
}
