import { isAble, SIDES } from '../../encounter/cast'
import { rideOf, type Turn } from '../../encounter/chase'
import { sideOf } from '../../encounter/sides'
import { inInitiativeGroups } from '../../encounter/turns'
import type { RuleContext } from '../events'
import type { Character } from '../schema'
import { dexBonus } from './drive-check'

interface Contender {
  person: Character
  initiative: number | null
  /** What breaks a tie, before the order listed. */
  edge: number
}

const LAST = -1_000_000

/** O10 */
export function rollInitiative(context: RuleContext): void {
  const able = context.chase.people.filter(isAble)
  const places = context.chase.rulings.initiative === 'group' ? rollBySide(context, able) : rollEach(context, able)
  // Those who are down come last, so that one who is healed in mid-round has exactly one turn.
  for (const person of context.chase.people) if (!isAble(person)) places.push({ person, initiative: null, edge: LAST })
  context.chase.order = places
    .sort((one, other) => (other.initiative ?? -99) - (one.initiative ?? -99) || other.edge - one.edge)
    .map(({ person, initiative }): Turn => ({ id: person.id, initiative, done: false }))
}

function rollEach(context: RuleContext, able: Character[]): Contender[] {
  const places: Contender[] = []
  context.dice.together(inInitiativeGroups(able), (group) => {
    const [person] = group
    const bonus = dexBonus(person.dex)
    const die = rollD6(context, person.id, person.name, bonus)
    context.tell({ type: 'initiative', by: person.gang ?? person.id, side: false, die, bonus })
    for (const member of group) places.push({ person: member, initiative: die + bonus, edge: person.dex })
  })
  return places
}

/** A side rolls if it has a vehicle or anyone aboard one. Those of a side that does not roll come last. */
function rollBySide(context: RuleContext, able: Character[]): Contender[] {
  const { chase } = context
  const rolled = new Map<string, number>()
  const riding = able.filter(({ id }) => rideOf(chase, id)).map((person) => sideOf(chase, person))
  const listed = [...chase.vehicles.map(({ side }) => side), ...riding]
  const sides = SIDES.filter((side) => listed.includes(side))
  context.dice.together(sides, (side) => {
    const die = rollD6(context, side, sideName(side), 0)
    context.tell({ type: 'initiative', by: side, side: true, die, bonus: 0 })
    rolled.set(side, die)
  })
  return able.map((person) => {
    const side = sideOf(chase, person)
    return { person, initiative: rolled.get(side) ?? null, edge: -listed.indexOf(side) }
  })
}

function rollD6(context: RuleContext, by: string, name: string, bonus: number): number {
  return context.dice.roll({
    for: 'initiative',
    by,
    count: 1,
    sides: 6,
    // The odds need not try each face, since the order changes nobody's state.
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
