import { isAble } from '../../encounter/cast'
import { occupantsOf } from '../../encounter/chase'
import { LIMITS } from '../../input/limits'
import type { Cause, Duration, RuleContext } from '../events'
import type { Character, Ride } from '../schema'
import { type Condition, conditionAt, worseOf } from './condition'

export function become(
  context: RuleContext,
  person: Character,
  after: Condition,
  lasts: Duration | null,
  cause: Cause | null,
): void {
  const before = person.condition
  person.condition = after
  person.stunnedUntil = lasts === 'round' ? context.chase.round + 1 : null
  context.tell({ type: 'condition', person: person.id, before, after, lasts, cause })
}

/** Where two conditions meet, the worse stands. */
export function sufferForATurn(context: RuleContext, person: Character, condition: Condition, cause: Cause): void {
  if (worseOf(person.condition, condition) === condition) become(context, person, condition, 'turn', cause)
}

export function stunThoseAboard(context: RuleContext, ride: Ride, cause: Cause): void {
  for (const person of occupantsOf(context.chase, ride)) {
    if (isAble(person)) become(context, person, 'stunned', 'round', cause)
  }
}

export function injure(context: RuleContext, person: Character, amount: number, cause: Cause): void {
  const before = person.hp
  person.hp = Math.max(-LIMITS.hp, before - amount)
  context.tell({ type: 'injured', person: person.id, before, after: person.hp, cause })
  const condition = conditionAt(person.hp, person.condition)
  if (condition !== person.condition) context.nest(() => become(context, person, condition, null, cause))
}

export function heal(context: RuleContext, person: Character, amount: number): void {
  const before = person.hp
  person.hp = Math.min(person.maxHp, before + amount)
  context.tell({ type: 'healed', person: person.id, before, after: person.hp })
  if (before <= 0 && person.hp > 0) become(context, person, 'ok', null, null)
}
