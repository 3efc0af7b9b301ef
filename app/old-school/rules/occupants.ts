import { isDead } from '../../encounter/cast'
import { LIMITS } from '../../input/limits'
import type { Cause, RuleContext, Save, Share } from '../events'
import { type Rulings, rounded } from '../rulings'
import type { Car, Person, Vehicle } from '../schema'
import { type Condition, conditionAt, DEAD_AT_HP } from './condition'

/** What a seat belt or an airbag leaves. */
export const RESTRAINT_LEAVES = 0.75

/** O9: half of what the vehicle took, then the belt, then the airbag. */
export function occupantShare(
  rulings: Rulings,
  vehicle: Pick<Vehicle, 'seatBelts' | 'airbags'>,
  damage: number,
): Share {
  const half = halved(rulings, damage)
  const belt = vehicle.seatBelts ? rounded(rulings, half * RESTRAINT_LEAVES) : null
  const airbag = vehicle.airbags ? rounded(rulings, (belt ?? half) * RESTRAINT_LEAVES) : null
  return { half, belt, airbag }
}

export function halved(rulings: Rulings, damage: number): number {
  return rounded(rulings, damage / 2)
}

/** R8: whoever is outside has neither belt nor airbag. */
export function shakeOccupants(context: RuleContext, car: Car, damage: number, cause: Cause): void {
  const inside = occupantShare(context.chase.rulings, car, damage)
  if (inside.half === 0) return
  context.eachAboard(car, inside.half, (person) => {
    const share = person.outside ? { half: inside.half, belt: null, airbag: null } : inside
    saveForHalf(context, person, share.airbag ?? share.belt ?? share.half, cause, share)
  })
}

/** A Death save leaves half. Nobody saves against 0, and the dead take nothing. */
export function saveForHalf(
  context: RuleContext,
  person: Person,
  damage: number,
  cause: Cause,
  share: Share | null,
): void {
  if (damage === 0 || isDead(person)) return
  const half = halved(context.chase.rulings, damage)
  const save = deathSave(
    context,
    person,
    'save',
    () => `Takes ${half} on a pass, ${damage} on a miss. Has ${person.hp} hp.`,
    half === damage || person.hp - half <= DEAD_AT_HP,
  )
  injure(context, person, passes(save) ? half : damage, cause, share, save)
}

export function injure(
  context: RuleContext,
  person: Person,
  amount: number,
  cause: Cause,
  share: Share | null,
  save: Save | null,
): void {
  const before = person.hp
  person.hp = Math.max(-LIMITS.hp, before - amount)
  context.tell({ type: 'injured', person: person.id, cause, share, save, amount, before, after: person.hp })
  if (amount === 0 || isDead(person)) return
  const condition = conditionAt(person.hp)
  // Whether they are critical or dead waits for the save at the end of the action.
  if (condition === 'critical') person.condition = condition
  else if (condition !== person.condition) become(context, person, condition, null)
}

/** Made once, at the end of the action in which the person lost hit points, and again each hour. */
export function saveOrDie(context: RuleContext, person: Person): void {
  if (person.condition !== 'critical') return
  const save = deathSave(context, person, 'survive', () => 'Pass: critical. Miss: dead.')
  become(context, person, passes(save) ? 'critical' : 'dead', save)
}

export function become(context: RuleContext, person: Person, condition: Condition, save: Save | null): void {
  context.tell({ type: 'condition', person: person.id, before: person.condition, after: condition, save })
  person.condition = condition
}

export function passes({ die, needs }: Save): boolean {
  return die >= needs
}

/** Nobody is asked for the die when it is `moot`: a pass and a miss then come to the same thing. */
function deathSave(
  context: RuleContext,
  person: Person,
  purpose: 'save' | 'survive',
  stakes: () => string,
  moot: boolean = false,
): Save {
  const needs = person.deathSave
  const die = context.dice.roll({
    for: purpose,
    by: person.id,
    count: 1,
    sides: 20,
    reading: (face) => face >= needs,
    incidental: moot,
    question: () => ({
      title: `${person.name}, roll a d20 to ${purpose === 'save' ? 'halve the damage' : 'stay alive'}`,
      topic: 'Death save',
      rule: 'O9',
      needs: `${needs}+`,
      stakes: stakes(),
    }),
  })
  return { die, needs }
}
