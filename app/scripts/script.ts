import * as z from 'zod'
import { type Answer, AnsweredDice, isRolled, rolledSchema } from '../dice/answers'
import { bareDice } from '../dice/notation'
import type { Thrower } from '../dice/seeded'
import { withChanges } from '../encounter/changes'
import { type Chase, castOf, personOf } from '../encounter/chase'
import { type Command, RuleContext } from '../encounter/context'
import { type Game, newGame, type Play } from '../encounter/play'
import {
  commandSchema,
  type LoggedStep,
  openChase,
  parseCommand,
  perform,
  type Step,
  takeStep,
} from '../encounter/step'
import type { System } from '../encounter/system'
import { id, listOf, oneOf } from '../input/fields'
import { parseJson } from '../input/json'
import { parseTyped } from '../input/parse-typed'
import { Refusal } from '../input/refusal'
import type { RuleSet } from '../rule-set/rule-set'
import { SYSTEM_IDS, systemOf } from '../systems'

/** An encounter as a file to share: who is there, and what is done. */
export interface Script {
  system: RuleSet
  title: string | null
  note: string | null
  opening: Chase
  /** Unchecked until they are played, so that the first fault in the order of play is the one reported. */
  steps: unknown[]
  /** For a simulation, which checks them. */
  tactics: unknown
  ending: unknown
  /** Each picture that the cast names, in base64. */
  pictures: Record<string, string>
}

const anything = z.unknown().optional()

const outlineSchema = z.looseObject({
  rules: oneOf(SYSTEM_IDS),
  title: anything,
  note: anything,
  expect: anything,
  tactics: anything,
  ending: anything,
  pictures: z.record(z.string(), z.string({ error: 'must be base64 text' })).default({}),
  steps: listOf(z.unknown()).default([]),
})

const stepOutlineSchema = z.looseObject({
  dice: listOf(rolledSchema).default([]),
  spendXp: listOf(id).default([]),
  /** The other questions that were answered with a yes. */
  yesTo: listOf(z.strictObject({ for: id, by: id })).default([]),
})

export function readScript(text: string): Script {
  return parseScript(parseJson(text, 'The script is not JSON'))
}

export function parseScript(input: unknown): Script {
  const { title, note, expect: _expect, tactics, ending, steps, pictures, ...setup } = parseTyped(outlineSchema, input)
  const system = systemOf(setup.rules)
  return {
    system,
    title: textOrNull(title),
    note: textOrNull(note),
    opening: openChase(system, { ...setup, ending: ending ?? undefined }),
    steps,
    tactics,
    ending,
    pictures,
  }
}

function textOrNull(value: unknown): string | null {
  return typeof value === 'string' ? value : null
}

/** A script's step, taken apart. */
export function parseScriptStep(system: System, chase: Chase, input: unknown): { command: Command; answers: Answer[] } {
  if (!commandSchema.safeParse(input).success)
    throw new Refusal('A step must name what is done, as { "do": "endRound" } does.')
  const { dice, spendXp, yesTo, ...command } = parseTyped(stepOutlineSchema, input)
  const offers = [...spendXp.map((by) => ({ for: 'spendXp', by: personOf(chase, by).id })), ...yesTo]
  const choices = offers.map((offer) => ({ ...offer, yes: true }))
  return { command: parseCommand(system, command), answers: [...dice, ...choices] }
}

/** Starts any refusal with the number of the step, which counts from 1. */
export function atStep<T>(index: number, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`Step ${index + 1}: ${error.message}`) : error
  }
}

type Playable = Pick<Script, 'system' | 'opening' | 'steps'>

/** Gives a game that can be undone. Rolls that are not listed are made by `thrower`, and refused without one. */
export function playScript({ system, opening, steps }: Playable, thrower: Thrower | null): Game {
  let chase = opening
  const taken = steps.map((input, index) =>
    atStep(index, () =>
      playStep(system, chase, input, thrower, (command, dice) => {
        const step = takeStep(system, chase, command, dice)
        chase = withChanges(chase, step.changes, 'now')
        return step
      }),
    ),
  )
  return { play: { ...newGame(opening).play, steps: taken, cursor: taken.length }, chase }
}

/** As `playScript`, but on one draft with nothing kept for undo, so that no step copies the whole cast. */
export function runScript(
  { system, opening, steps }: Playable,
  thrower: Thrower | null,
): { chase: Chase; steps: LoggedStep[] } {
  const chase = structuredClone(opening)
  const logged = steps.map((input, index) =>
    atStep(index, () =>
      playStep(system, chase, input, thrower, (command, dice) => {
        const step: LoggedStep = { round: chase.round, command, events: [] }
        perform(system, new RuleContext(chase, dice, step.events), command)
        return step
      }),
    ),
  )
  return { chase, steps: logged }
}

function playStep<T>(
  system: System,
  chase: Chase,
  input: unknown,
  thrower: Thrower | null,
  take: (command: Command, dice: AnsweredDice) => T,
): T {
  const { command, answers } = parseScriptStep(system, chase, input)
  const dice = new AnsweredDice(answers, {
    roll: (roll) => {
      if (thrower) return thrower(roll.count, roll.sides)
      throw new Refusal(`The ${roll.for} roll by “${roll.by}” (${bareDice(roll)}) is not listed, and there is no seed.`)
    },
    accepts: () => false,
  })
  const step = take(command, dice)
  const extra = dice.unused.find(isRolled)
  if (extra) throw new Refusal(`The ${extra.for} roll by “${extra.by}” is left over: no rule asked for it.`)
  return step
}

/** The steps in force as a script that plays to the same state. */
export function scriptOf({ opening, steps, cursor }: Play, title: string): object {
  // A simulation takes a gap that is left out for its usual one, which only a chase with no other limit wants.
  const { gap, ...limits } = opening.ending
  const ending = (gap ?? limits.finish ?? limits.rounds) === null ? limits : opening.ending
  return { title, ...opening, ending, steps: steps.slice(0, cursor).map(scriptStepOf) }
}

function scriptStepOf({ command, answers }: Step): object {
  const dice = answers.filter(isRolled)
  const agreed = answers.flatMap((answer) =>
    !isRolled(answer) && answer.yes ? { for: answer.for, by: answer.by } : [],
  )
  const spendXp = agreed.filter((offer) => offer.for === 'spendXp').map(({ by }) => by)
  const yesTo = agreed.filter((offer) => offer.for !== 'spendXp')
  const lists = Object.entries({ spendXp, yesTo, dice }).filter(([, list]) => list.length > 0)
  return { ...command, ...Object.fromEntries(lists) }
}

/** What `motorpool play --json` prints. */
export function resultsOf(system: System, chase: Chase): object {
  const { vehicles, people } = castOf(chase)
  return {
    round: chase.round,
    outcome: chase.outcome,
    vehicles: Object.fromEntries(vehicles.map((vehicle) => [vehicle.id, system.results.vehicle(vehicle)])),
    people: Object.fromEntries(people.map((person) => [person.id, system.results.person(person)])),
  }
}
