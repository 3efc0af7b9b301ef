import * as z from 'zod'
import { type Answer, AnsweredDice, answerSchema, impossibility, isRoll, Unanswered } from '../dice/answers'
import { bareDice } from '../dice/notation'
import type { Offer, Question, Roll } from '../dice/port'
import type { Thrower } from '../dice/seeded'
import { listOf } from '../input/fields'
import { LIMITS } from '../input/limits'
import { Refusal } from '../input/refusal'
import type { Chase } from './chase'
import { type Command, type Logged, RuleContext } from './context'
import { commandSchema, perform, type Step } from './step'
import type { System } from './system'

/** A command that is waiting for the table. It is run again from the top with each new answer. */
export interface Pause extends Pick<Step, 'command' | 'answers' | 'replies'> {
  /** What stands in the prompt's fields and has not been entered yet. */
  typed?: string[]
}

export const typedSchema = listOf(z.string().max(LIMITS.diceLength))

export const pauseSchema: z.ZodType<Pause> = z.strictObject({
  command: commandSchema,
  answers: z.array(answerSchema),
  replies: z.array(z.int()),
  typed: typedSchema.optional(),
})

export interface Prompt {
  /** More than one when the table rolls together. */
  requests: (Roll | Offer)[]
  /** What has happened so far, and the state that it has led to. */
  events: Logged[]
  draft: Chase
}

export function promptOf(system: System, chase: Chase, pause: Pause): Prompt {
  const events: Logged[] = []
  const draft = structuredClone(chase)
  const dice = new AnsweredDice(pause.answers)
  try {
    perform(system, new RuleContext(draft, dice, events), pause.command)
    return { requests: [], events, draft }
  } catch (error) {
    if (error instanceof Unanswered) return { requests: error.requests, events, draft }
    throw error
  }
}

/** What the first die of an allowed command would be asked for, in the rule's own words. */
export function firstQuestion(system: System, chase: Chase, command: Command): Question | undefined {
  return promptOf(system, chase, { command, answers: [], replies: [] }).requests.find(isRoll)?.question()
}

/** For each request in turn: a total, a yes or no, or null to have the app roll. */
export type Reply = (number | boolean | null)[]

export function withReply(pause: Pause, { requests }: Prompt, reply: Reply, thrower: Thrower): Pause {
  const answers = requests.map((request, index): Answer => {
    const given = reply[index] ?? null
    if (!isRoll(request)) {
      if (typeof given !== 'boolean') throw new Refusal('That question needs a yes or a no.')
      return { for: request.for, by: request.by, yes: given }
    }
    const total = typeof given === 'number' ? given : thrower(request.count, request.sides)
    const fault = impossibility(request, total)
    if (fault) throw new Refusal(fault)
    return { for: request.for, by: request.by, dice: bareDice(request), total }
  })
  return { ...pause, answers: [...pause.answers, ...answers], replies: [...pause.replies, pause.answers.length] }
}

/** As it stood before the last reply; null if there was none. */
export function withoutLastReply({ command, answers, replies }: Pause): Pause | null {
  const before = replies.at(-1)
  return before === undefined ? null : { command, answers: answers.slice(0, before), replies: replies.slice(0, -1) }
}
