import { type Modifier, totalOf } from '../../dice/modifiers'
import type { Question } from '../../dice/port'
import { personOf, rideOf } from '../../encounter/chase'
import { addEffects } from '../../encounter/effects'
import { figure, signed, term } from '../../text/words'
import type { CommandTo } from '../commands'
import type { RuleContext } from '../events'
import type { Chase, Person } from '../schema'
import { skillOf } from './skill'

const DRIVER = { roll: 'drive', topic: 'Driver check', bonus: 'skill' } as const
const DETECTION = { roll: 'detect', topic: 'Detection check', bonus: 'Detection' } as const
const FORT = { roll: 'save', topic: 'Fort save', bonus: 'Fort' } as const
const REF = { roll: 'save', topic: 'Ref save', bonus: 'Ref' } as const

/** Each reason to roll against a DC: what the person is trying to do, what rides on it, and the rule that asks. */
export const PURPOSES = {
  hit: { ...DRIVER, rule: 'C2', aim: 'keep control after the hit', stakes: 'Fail: a crash.' },
  crash: {
    ...DRIVER,
    rule: 'C3',
    aim: 'ride out the crash',
    stakes: 'Pass: those aboard are only stunned. Fail: each makes a Fort save or dies.',
  },
  landing: {
    ...DRIVER,
    rule: 'C3',
    aim: 'crash-land',
    stakes: 'Pass: those aboard are only stunned. Fail: each spends XP or dies.',
  },
  evade: { ...DRIVER, rule: 'C5', aim: 'evade', stakes: 'Pass: hidden until found. Failing costs nothing.' },
  block: {
    ...DRIVER,
    rule: 'C5',
    aim: 'block the quarry',
    stakes: 'Pass: the quarry is stopped and stunned. Fail: it escapes.',
  },
  detect: { ...DETECTION, rule: 'C5', aim: 'find the quarry', stakes: 'Pass: the chase resumes.' },
  wreck: { ...FORT, rule: 'C3', aim: 'survive the crash', stakes: 'Pass: unconscious. Fail: dead, or spend XP.' },
  thrown: { ...FORT, rule: 'C4', aim: 'survive the fall', stakes: 'Pass: stunned. Fail: dead, or spend XP.' },
  blast: { ...REF, rule: 'C6', aim: 'dive from the blast', stakes: 'Pass: half damage.' },
  driver: { ...DRIVER, rule: 'C1', aim: 'make a Driver check', stakes: undefined },
  detection: { ...DETECTION, rule: 'C5', aim: 'make a Detection check', stakes: undefined },
  fort: { ...FORT, rule: 'C3', aim: 'make a Fort save', stakes: undefined },
  ref: { ...REF, rule: 'C6', aim: 'make a Ref save', stakes: undefined },
} as const
export type Purpose = keyof typeof PURPOSES

/** A check or save before it is rolled. */
export interface Check {
  person: Person
  purpose: Purpose
  bonus: number
  dc: number
  /** The part of the bonus that comes from lasting effects. */
  effects?: Modifier[]
}

/** The least die that passes: 1 if any does, and over 20 if none can. */
export function dieNeeded({ bonus, dc }: Pick<Check, 'bonus' | 'dc'>): number {
  return Math.max(1, dc - bonus)
}

/** "13+". A check that cannot fail needs "any". */
export function formatNeeds(needs: number): string {
  return needs <= 1 ? 'any' : `${figure(needs)}+`
}

/** R10: the effects on a driver and on their vehicle count for every Driver check. */
export function withEffects(chase: Chase, check: Check): Check {
  if (PURPOSES[check.purpose].roll !== 'drive') return check
  const modifiers: Modifier[] = []
  addEffects(modifiers, check.person)
  addEffects(modifiers, rideOf(chase, check.person.id))
  return modifiers.length === 0 ? check : { ...check, bonus: check.bonus + totalOf(modifiers), effects: modifiers }
}

export function passes(context: RuleContext, plain: Check): boolean {
  const check = withEffects(context.chase, plain)
  const { person, purpose, bonus, dc, effects } = check
  const die = context.dice.roll({
    for: PURPOSES[purpose].roll,
    by: person.id,
    count: 1,
    sides: 20,
    reading: (face) => face + bonus >= dc,
    question: () => checkQuestion(check),
  })
  const passed = die + bonus >= dc
  context.tell({ type: 'check', person: person.id, purpose, die, bonus, dc, passed, ...(effects && { effects }) })
  return passed
}

export function modifiersOf({
  purpose,
  bonus,
  effects = [],
}: Pick<Check, 'purpose' | 'bonus' | 'effects'>): Modifier[] {
  const own = { label: PURPOSES[purpose].bonus, value: bonus - totalOf(effects) }
  return [own, ...effects].filter(({ value }) => value !== 0)
}

export function checkQuestion(check: Check): Question {
  const { person, bonus, dc } = check
  const { aim, topic, rule, stakes } = PURPOSES[check.purpose]
  return {
    title: `${person.name}, roll a d20 to ${aim}`,
    topic,
    rule,
    needs: formatNeeds(dieNeeded(check)),
    modifiers: modifiersOf(check),
    working: [`DC ${figure(dc)} at ${signed(bonus)}`, `${figure(dc)}${term(-bonus)} = ${figure(dc - bonus)}`],
    stakes,
  }
}

/** A check or save that the game master calls for, at a DC of their own. */
export function plainCheck(chase: Chase, { person: id, check: purpose, dc }: CommandTo<'check'>): Check {
  const person = personOf(chase, id)
  const bonus = purpose === 'driver' ? skillOf(person, rideOf(chase, id)?.kind ?? 'car') : person[purpose]
  return { person, purpose, bonus, dc }
}
