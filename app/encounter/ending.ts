import * as z from 'zod'
import { fault, flag, id, name, whole } from '../input/fields'
import { LIMITS } from '../input/limits'

export const MOST_ROUNDS = 1_000

/** R7: what ends the chase. A limit that is null does not apply. */
export const endingSchema = z
  .strictObject({
    /** A position, in feet. */
    finish: whole(-LIMITS.feet, LIMITS.feet).nullable().default(null),
    /** "the ferry" */
    finishName: name.nullable().default(null),
    /** A lead, in feet. */
    gap: whole(1, LIMITS.feet).nullable().default(null),
    /** The number of the last round. */
    rounds: whole(1, MOST_ROUNDS).nullable().default(null),
    /** The quarry whose fate decides the chase. */
    prize: id.nullable().default(null),
    race: flag,
  })
  .check((context) => {
    const { race, finish, prize } = context.value
    if (race && finish === null) fault(context, 'finish', 'is needed in a race')
    if (race && prize !== null) fault(context, 'prize', 'has no place in a race')
  })
  .prefault({})

export type Ending = z.output<typeof endingSchema>

export const GOAL_KINDS = ['finish', 'gap', 'rounds', 'race'] as const
export type GoalKind = (typeof GOAL_KINDS)[number]

/** What the chase is chiefly about. Its other limits hold as well. */
export function goalKindOf(ending: Ending): GoalKind | undefined {
  return ending.race ? 'race' : (['finish', 'gap', 'rounds'] as const).find((limit) => ending[limit] !== null)
}

/** The best for the quarry first. */
export const OUTCOMES = [
  'finished',
  'escaped',
  'pursuers-stopped',
  'quarry-taken',
  'quarry-stopped',
  'quarry-crashed',
  'undecided',
] as const
export type Outcome = (typeof OUTCOMES)[number]

export const OUTCOME_WORDS: Record<Outcome, { label: string; tone: 'hold' | 'skid' | 'spin' | 'harm' }> = {
  finished: { label: 'The finish is reached', tone: 'hold' },
  escaped: { label: 'The quarry escapes', tone: 'hold' },
  'pursuers-stopped': { label: 'The pursuers are stopped', tone: 'hold' },
  'quarry-taken': { label: 'The quarry is taken', tone: 'spin' },
  'quarry-stopped': { label: 'The quarry is stopped', tone: 'spin' },
  'quarry-crashed': { label: 'The quarry crashes', tone: 'harm' },
  undecided: { label: 'The last round ends with no winner', tone: 'skid' },
}

/** Whether all that the quarry must do is last until the final round has ended. */
export function isHoldOut({ rounds, finish, gap }: Ending): boolean {
  return rounds !== null && finish === null && gap === null
}

/** The side that an outcome favours. A race is won by a vehicle, and not by a side. */
export function winnerOf(outcome: Outcome, ending: Ending): 'quarry' | 'pursuer' | null {
  if (ending.race) return null
  if (outcome === 'undecided') return isHoldOut(ending) ? 'quarry' : null
  return outcome.startsWith('quarry-') ? 'pursuer' : 'quarry'
}

/** The chase goes on until every prize has an outcome at once, and then the best of them counts. */
export function bestOutcome<V>(prizes: readonly V[], outcomeFor: (prize: V) => Outcome | null): Outcome | null {
  let best: number = OUTCOMES.length
  for (const prize of prizes) {
    const outcome = outcomeFor(prize)
    if (outcome === null) return null
    best = Math.min(best, OUTCOMES.indexOf(outcome))
  }
  return OUTCOMES[best] ?? null
}
