import * as z from 'zod'
import { id, text, whole, yesOrNo } from '../input/fields'
import { LIMITS } from '../input/limits'
import { orRefusal, Refusal } from '../input/refusal'
import { figure } from '../text/words'
import { bareDice, formatDice, parseDice } from './notation'
import type { Dice, Offer, Roll } from './port'

export const rolledSchema = z.strictObject({
  for: id,
  by: id,
  dice: text(LIMITS.diceLength),
  total: whole(-1_000_000, 1_000_000),
})
const chosenSchema = z.strictObject({ for: id, by: id, yes: yesOrNo })
export const answerSchema = z.union([rolledSchema, chosenSchema])

/** A roll that has been made, as a script lists it. */
export type Rolled = z.output<typeof rolledSchema>
export type Answer = z.output<typeof answerSchema>

export function isRoll(request: Roll | Offer): request is Roll {
  return 'sides' in request
}

export function isRolled(answer: Answer): answer is Rolled {
  return 'total' in answer
}

/** Why the dice cannot show this total, if they cannot. */
export function impossibility(dice: { count: number; sides: number }, total: number): string | null {
  const most = dice.count * dice.sides
  if (Number.isInteger(total) && total >= dice.count && total <= most) return null
  return `${bareDice(dice)} cannot show ${figure(total)}; it gives ${figure(dice.count)} to ${figure(most)}.`
}

/** Stops a rule that needs answers which only the table can give. */
export class Unanswered extends Error {
  constructor(readonly requests: (Roll | Offer)[]) {
    super('A rule is waiting for an answer.')
  }
}

/** Where an answer comes from when none was given. `undefined` leaves the question to the table. */
export interface Fallback {
  roll(roll: Roll): number | undefined
  accepts(offer: Offer): boolean | undefined
}

/** Dice that repeat the answers given, then turn to the fallback and record what it says. */
export class AnsweredDice implements Dice {
  /** Those given, then those that the fallback added. */
  readonly answers: Answer[]
  /** Those given that no rule has asked for. */
  readonly unused: Answer[]

  constructor(
    given: readonly Answer[],
    private readonly fallback: Fallback = { roll: () => undefined, accepts: () => undefined },
  ) {
    this.answers = [...given]
    this.unused = [...given]
  }

  roll(roll: Roll): number {
    const given = this.take(roll)
    if (given && isRolled(given)) return checked(given, roll)
    const total = this.fallback.roll(roll)
    if (total === undefined) throw new Unanswered([roll])
    this.answers.push({ for: roll.for, by: roll.by, dice: bareDice(roll), total })
    return total
  }

  accepts(offer: Offer): boolean {
    const given = this.take(offer)
    if (given && !isRolled(given)) return given.yes
    const yes = this.fallback.accepts(offer)
    if (yes === undefined) throw new Unanswered([offer])
    this.answers.push({ for: offer.for, by: offer.by, yes })
    return yes
  }

  together<T>(subjects: readonly T[], rule: (subject: T) => void): void {
    const waiting: (Roll | Offer)[] = []
    for (const subject of subjects) {
      try {
        rule(subject)
      } catch (error) {
        if (!(error instanceof Unanswered)) throw error
        waiting.push(...error.requests)
      }
    }
    if (waiting.length > 0) throw new Unanswered(waiting)
  }

  private take(request: Roll | Offer): Answer | undefined {
    const index = this.unused.findIndex(
      (answer) => answer.for === request.for && answer.by === request.by && isRolled(answer) === isRoll(request),
    )
    return index < 0 ? undefined : this.unused.splice(index, 1)[0]
  }
}

function checked(given: Rolled, roll: Roll): number {
  const asked = bareDice(roll)
  if (given.dice !== asked && usualSpelling(given.dice) !== asked) {
    throw new Refusal(`The ${roll.for} roll by “${roll.by}” is ${asked}, not ${given.dice}.`)
  }
  const fault = impossibility(roll, given.total)
  if (fault) throw new Refusal(`In the ${roll.for} roll by “${roll.by}”, ${fault}`)
  return given.total
}

/** Null for what is not dice at all. */
function usualSpelling(dice: string): string | null {
  const sum = orRefusal(() => parseDice(dice))
  return sum instanceof Refusal ? null : formatDice(sum)
}
