import { SIDES } from '../../encounter/cast'
import { rideOf, type Turn } from '../../encounter/chase'
import type { Table } from '../events'
import type { Person } from '../schema'
import { isAble } from './condition'
import { dexBonus } from './drive-check'

interface Place {
  person: Person
  initiative: number | null
  /** What breaks a tie, before the order listed. */
  edge: number
}

/** O10 */
export function rollInitiative(table: Table): void {
  const able = table.chase.people.filter(isAble)
  const places = table.chase.rulings.initiative === 'group' ? rollBySide(table, able) : rollEach(table, able)
  table.chase.order = places
    .sort((one, other) => (other.initiative ?? -99) - (one.initiative ?? -99) || other.edge - one.edge)
    .map(({ person, initiative }): Turn => ({ id: person.id, initiative, done: false }))
}

function rollEach(table: Table, able: Person[]): Place[] {
  const places: Place[] = []
  table.dice.together(able, (person) => {
    const bonus = dexBonus(person.dex)
    const die = rollD6(table, person.id, person.name, bonus)
    table.tell({ type: 'initiative', by: person.id, side: false, die, bonus })
    places.push({ person, initiative: die + bonus, edge: person.dex })
  })
  return places
}

/** People on foot belong to no side, and come last. */
function rollBySide(table: Table, able: Person[]): Place[] {
  const { chase } = table
  const rolled = new Map<string, number>()
  const sides = SIDES.filter((side) => chase.vehicles.some((car) => car.side === side))
  table.dice.together(sides, (side) => {
    const die = rollD6(table, side, sideName(side), 0)
    table.tell({ type: 'initiative', by: side, side: true, die, bonus: 0 })
    rolled.set(side, die)
  })
  return able.map((person) => {
    const side = rideOf(chase, person.id)?.side
    const edge = -chase.vehicles.findIndex((car) => car.side === side)
    return { person, initiative: side ? (rolled.get(side) ?? null) : null, edge }
  })
}

function rollD6(table: Table, by: string, name: string, bonus: number): number {
  return table.dice.roll({
    for: 'initiative',
    by,
    count: 1,
    sides: 6,
    // The order of the round harms nobody.
    reading: () => 'any',
    question: () => ({
      title: `${name}, roll a d6 for initiative`,
      topic: 'Initiative',
      rule: 'O10',
      modifiers: bonus === 0 ? [] : [{ label: 'Dex', value: bonus }],
    }),
  })
}

export function sideName(side: string): string {
  return side === 'quarry' ? 'Quarry' : 'Pursuers'
}
