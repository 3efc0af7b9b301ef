import { occupantsOf } from '../../encounter/chase'
import { LIMITS } from '../../limits'
import type { Cause, Spell, Table } from '../events'
import type { Character, Ride } from '../schema'
import { type Condition, conditionAt, isAble, worseOf } from './condition'

export function become(
  table: Table,
  person: Character,
  after: Condition,
  lasts: Spell | null,
  cause: Cause | null,
): void {
  const before = person.condition
  person.condition = after
  person.stunnedUntil = lasts === 'round' ? table.chase.round + 1 : null
  table.tell({ type: 'condition', person: person.id, before, after, lasts, cause })
}

/** Where two conditions meet, the worse stands. */
export function sufferForATurn(table: Table, person: Character, condition: Condition, cause: Cause): void {
  if (worseOf(person.condition, condition) === condition) become(table, person, condition, 'turn', cause)
}

export function stunThoseAboard(table: Table, ride: Ride, cause: Cause): void {
  for (const person of occupantsOf(table.chase, ride)) {
    if (isAble(person)) become(table, person, 'stunned', 'round', cause)
  }
}

export function injure(table: Table, person: Character, amount: number, cause: Cause): void {
  const before = person.hp
  person.hp = Math.max(-LIMITS.hp, before - amount)
  table.tell({ type: 'injured', person: person.id, before, after: person.hp, cause })
  const condition = conditionAt(person.hp, person.condition)
  if (condition !== person.condition) table.nest(() => become(table, person, condition, null, cause))
}

export function heal(table: Table, person: Character, amount: number): void {
  const before = person.hp
  person.hp = Math.min(person.maxHp, before + amount)
  table.tell({ type: 'healed', person: person.id, before, after: person.hp })
  if (before <= 0 && person.hp > 0) become(table, person, 'ok', null, null)
}
