import { addModifier, totalOf } from '../dice/modifiers'
import type { Effect } from '../encounter/effects'
import { afflict } from '../encounter/round'
import { type Skill, type Stunt, USUAL_DC } from '../encounter/scenario'
import type { ScenarioRules, StuntCheck } from '../encounter/system'
import { signed } from '../text/words'
import type { CommandTo } from './commands'
import type { Event } from './events'
import { checkQuestion, dieNeeded, formatNeeds, plainCheck, withEffects } from './rules/check'
import { crash, crashIfDriverDown } from './rules/crash'
import { keepsControl } from './rules/hit'
import { roundRules } from './rules/round'
import { isMoving } from './rules/vehicle'
import type { Character, Chase } from './schema'

const CHECKS: Record<Skill, CommandTo<'check'>['check']> = {
  driving: 'driver',
  agility: 'ref',
  notice: 'detection',
  grit: 'fort',
}

export const FEET_PER_POINT = 50
export const MOST_POINTS = 4

export const scenario: ScenarioRules<Chase, Event> = {
  ...roundRules,
  checkFor,
  gainGround: (context, ride, feet) => afflict(context, ride, groundAsEffect(feet)),
  groundInWords: (feet) => `${feet > 0 ? 'gains' : 'loses'} ground (${signed(groundAsEffect(feet).modifier)})`,
  loseControl(context, ride): void {
    if (isMoving(ride) && !keepsControl(context, ride)) crash(context, ride, { kind: 'call', note: 'Lost control' })
  },
  resolve(context, rule): void {
    const awake = context.chase.people.filter(({ hp }) => hp > 0)
    rule()
    for (const person of awake) crashIfDriverDown(context, person, null)
  },
  distances: null,
}

/** These rules have no distances, so ground counts for checks and attacks until the next round ends. */
function groundAsEffect(feet: number): Effect {
  const modifier = Math.sign(feet) * Math.min(MOST_POINTS, Math.ceil(Math.abs(feet) / FEET_PER_POINT))
  return { name: feet > 0 ? 'Ground gained' : 'Ground lost', rounds: 2, damage: null, modifier }
}

function checkFor(chase: Chase, person: Character, { skill, modifier, dc }: Stunt): StuntCheck {
  const called = { do: 'check', person: person.id, check: CHECKS[skill], dc: dc ?? USUAL_DC } as const
  const check = withEffects(chase, plainCheck(chase, called))
  const { topic, modifiers = [] } = checkQuestion(check)
  addModifier(modifiers, 'situation', modifier)
  const bonus = totalOf(modifiers)
  const { working } = checkQuestion({ ...check, bonus })
  const needs = formatNeeds(dieNeeded({ bonus, dc: check.dc }))
  return { topic, modifiers, needs, working, margin: (die) => die + bonus - check.dc }
}
