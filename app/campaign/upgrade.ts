import * as z from 'zod'
import { AnsweredDice, Unanswered } from '../dice/answers'
import { type Change, changesBetween, withChanges } from '../encounter/changes'
import type { Chase } from '../encounter/chase'
import type { Command, Logged } from '../encounter/context'
import { endingSchema } from '../encounter/ending'
import { type Pause, pauseSchema } from '../encounter/pause'
import { settleSides } from '../encounter/sides'
import { parseCommand, type Step, stepSchema, takeStep } from '../encounter/step'
import { parse } from '../input/parse'
import { orRefusal, Refusal } from '../input/refusal'
import type { RuleSet } from '../rule-set/rule-set'

// Records and templates need nothing here while every new field has a default in its schema.
// Steps do: their changes hold whole lists and records, which no schema sees when they are applied.

const oldPlaySchema = z.looseObject({ opening: z.unknown(), steps: z.array(stepSchema), pause: pauseSchema.nullable() })
const oldPlanSchema = z.looseObject({ setting: z.looseObject({}).optional(), ending: z.unknown().optional() })
const oldEncounterSchema = z.looseObject({ plan: oldPlanSchema, play: oldPlaySchema.nullable() })

/** An encounter's file of format 1 as today's schema expects it. `title` names it in a refusal. */
export function upgradeEncounter(system: RuleSet, file: unknown, title?: string): unknown {
  const encounter = parse(oldEncounterSchema, file, title)
  return {
    ...encounter,
    plan: upgradePlan(encounter.plan),
    play: encounter.play && upgradePlay(system, encounter.play, title),
  }
}

/** The ending was only the simulation's, which checked it. Now it is part of the chase. */
function upgradePlan({ ending, ...plan }: z.output<typeof oldPlanSchema>): object {
  const isSound = ending !== undefined && endingSchema.safeParse(ending).success
  return isSound ? { ...plan, setting: { ...plan.setting, ending } } : plan
}

/** Replays the stored changes, the undone ones too, and takes the differences again between the upgraded states. */
function upgradePlay(system: RuleSet, play: z.output<typeof oldPlaySchema>, title?: string): object {
  const upgraded = (state: unknown): Chase => upgradeState(system, state, title)
  const opening = upgraded(play.opening)
  let [stored, before] = [play.opening, opening]
  const steps = play.steps.map((old): Step => {
    stored = withChanges(stored, old.changes, 'now')
    const after = old.changes.length === 0 ? before : upgraded(stored)
    const [command, events] = [upgradeCommand(system, old.command), old.events.map(upgradeEvent)]
    const step = { ...old, command, events, changes: changesBetween(before, after) }
    before = after
    return step
  })
  const pause = play.pause && { ...play.pause, command: upgradeCommand(system, play.pause.command) }
  return { ...play, opening, steps, pause }
}

/** Some new fields follow from old ones, as a person's side does from their seat. No stored value is changed. */
function upgradeState(system: RuleSet, stored: unknown, title?: string): Chase {
  const chase = parse(system.schemas.chase, stored, title)
  const settled = structuredClone(chase)
  // What was played stands, even where today's rules would refuse to set it up.
  orRefusal(() => system.reconcile(settled, chase))
  settleSides(settled)
  const isNew = ({ at }: Change): boolean => at.reduce((value, key) => Object(value)[key], stored) === undefined
  return withChanges(chase, changesBetween(chase, settled).filter(isNew), 'now')
}

const oldCheckSchema = z.object({ type: z.literal('check'), die: z.int(), bonus: z.int(), dc: z.int() })

/** A check against a DC did not store its verdict. This is the one that format 1's rules gave. */
function upgradeEvent(event: Logged): Logged {
  const check = oldCheckSchema.safeParse(event).data
  return { ...event, ...(check && { passed: check.die + check.bonus >= check.dc }) }
}

/** One that today's rules would not take is still part of the log. */
function upgradeCommand(system: RuleSet, command: Command): Command {
  const parsed = orRefusal(() => parseCommand(system, command))
  return parsed instanceof Refusal ? command : parsed
}

/** Whether today's rules still ask for every answer that has been given, and then for more. */
export function isStillWaiting(system: RuleSet, chase: Chase, { command, answers }: Pause): boolean {
  const dice = new AnsweredDice(answers)
  try {
    takeStep(system, chase, parseCommand(system, command), dice)
    return false
  } catch (error) {
    if (error instanceof Unanswered) return dice.unused.length === 0
    if (error instanceof Refusal) return false
    throw error
  }
}
