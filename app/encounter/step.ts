import * as z from 'zod'
import { type Answer, type AnsweredDice, answerSchema } from '../dice/answers'
import type { Dice } from '../dice/port'
import { parse } from '../input/parse'
import { keywordIn, parseTyped } from '../input/parse-typed'
import { orRefusal, Refusal } from '../input/refusal'
import { listed } from '../text/words'
import { callSchemas, isCall, performCall } from './calls'
import { type Change, changeSchema, changesBetween } from './changes'
import { type Chase, personOf } from './chase'
import { type Command, type Logged, RuleContext } from './context'
import { checkScenario, draw, holdBackArrivals, playCue, whyNotCue } from './cues'
import { isScenarioCommand, scenarioSchemas } from './scenario'
import { settleSides } from './sides'
import { performStunt, whyNotStunt } from './stunts'
import type { System } from './system'

/** A command that has been carried out, with all that is needed to tell it and to undo it. */
export interface Step {
  round: number
  command: Command
  answers: Answer[]
  /** How many answers there were before each reply from the table, so that a typo can be taken back. */
  replies: number[]
  events: Logged[]
  changes: Change[]
  /** It was played on from the step before, and the two are undone as one. */
  joined?: true
}

/** As much of a step as the log needs. */
export type LoggedStep = Pick<Step, 'round' | 'command' | 'events'>

export const commandSchema: z.ZodType<Command> = z.looseObject({ do: z.string({ error: 'must name what is done' }) })

export const stepSchema: z.ZodType<Step> = z.strictObject({
  round: z.int(),
  command: commandSchema,
  answers: z.array(answerSchema),
  replies: z.array(z.int()),
  events: z.array(z.looseObject({ type: z.string(), depth: z.int() })),
  changes: z.array(changeSchema),
  joined: z.literal(true).optional(),
})

/** The state in which an encounter opens, from a script without its steps. */
export function openChase(system: System, setup: unknown): Chase {
  const chase = parseTyped(system.schemas.chase, setup)
  system.reconcile(chase, null)
  settleSides(chase)
  checkScenario(system, chase)
  holdBackArrivals(chase)
  return chase
}

export function parseCommand(system: System, input: unknown): Command {
  const command = parse(commandSchema, input)
  const known: Record<string, z.ZodType<Command>> = {
    ...system.schemas.commands,
    ...scenarioSchemas,
    ...callSchemas,
  }
  const name = Object.hasOwn(known, command.do) ? command.do : keywordIn(Object.keys(known), command.do)
  const schema = Object.hasOwn(known, name) ? known[name] : undefined
  if (schema) return parseTyped(schema, { ...command, do: name })
  throw new Refusal(`“${name}” is not a step of the ${system.name} rules, which have ${listed(Object.keys(known))}.`)
}

/** Why the command cannot be carried out now, if it cannot. */
export function refusalOf(system: System, chase: Chase, command: Command): string | null {
  const why = orRefusal(() => {
    if (!isCall(command)) return whyNot(system, chase, command)
    performCall(system, new RuleContext(structuredClone(chase), NO_DICE, null), command)
    return null
  })
  return why instanceof Refusal ? why.message : why
}

/** Carries out the command on the context's draft, or refuses it. */
export function perform(system: System, context: RuleContext, command: Command): void {
  if (isCall(command)) {
    performCall(system, context, command)
    return
  }
  const refusal = whyNot(system, context.chase, command)
  if (refusal) throw new Refusal(refusal)
  performAllowed(system, context, command)
}

/** For the odds and the simulation, which have asked already. It takes no call of the game master's. */
export function performAllowed(system: System, context: RuleContext, command: Command): void {
  if (!isScenarioCommand(command)) system.perform(context, command)
  else if (command.do === 'stunt') performStunt(system, context, command)
  else if (command.do === 'cue') playCue(system, context, command)
  else draw(context, command.from ?? context.chase.surroundings)
}

function whyNot(system: System, chase: Chase, command: Command): string | null {
  if (!isScenarioCommand(command)) return system.refusal(chase, command)
  return command.do === 'stunt' ? whyNotStunt(chase, command) : whyNotCue(chase, command)
}

/** What the game master should know before going ahead with an allowed command. */
export function warningsOf(system: System, chase: Chase, command: Command): string[] {
  if (isCall(command)) return []
  if (!isScenarioCommand(command)) return system.warnings(chase, command)
  const person = command.do === 'stunt' ? personOf(chase, command.person) : undefined
  return person?.acted ? [`${person.name} has already acted this round.`] : []
}

/** Leaves `chase` as it is: the step holds the changes. */
export function takeStep(system: System, chase: Chase, command: Command, dice: AnsweredDice): Step {
  const events: Logged[] = []
  const draft = structuredClone(chase)
  perform(system, new RuleContext(draft, dice, events), command)
  const changes = changesBetween(chase, draft)
  return { round: chase.round, command, answers: dice.answers, replies: [], events, changes }
}

function noDice(): never {
  throw new Error('The game master’s calls need no dice.')
}

export const NO_DICE: Dice = { roll: noDice, accepts: noDice, together: noDice }
