import { AnsweredDice } from '../dice/answers'
import { seededThrower } from '../dice/seeded'
import { withChanges } from '../encounter/changes'
import type { Chase } from '../encounter/chase'
import type { Command } from '../encounter/context'
import { type Game, newGame } from '../encounter/play'
import { type Step, takeStep } from '../encounter/step'
import type { System } from '../encounter/system'
import type { Outcome, Pass } from '../encounter/tactics'
import { nextCommand } from '../encounter/turn-order'
import type { Setup } from './setup'

const UNDECIDED = 'undecided'

export function outcomesOf({ tactics }: System): Record<string, Outcome> {
  return { ...tactics.outcomes, [UNDECIDED]: { label: 'Still going at the last round', tone: 'skid' } }
}

/** Each run has dice of its own, so that any one can be played again without the others. Runs count from 1. */
export function seedOfRun(seed: number, run: number): number {
  return (Math.imul(seed, 0x9e3779b1) + run) | 0
}

export function isPass(command: Command): command is Pass {
  return command.do === 'endTurn'
}

/** Plays by tactics to the end, and gives the outcome. `take` carries out a command and gives the chase after it. */
export function playOut(system: System, opening: Chase, setup: Setup, take: (command: Command) => Chase): string {
  const { tactics } = system
  const lastRound = opening.round + setup.ending.rounds - 1
  let chase = opening
  while (chase.round <= lastRound) {
    const { round } = chase
    chase = take(nextCommand(system, chase, setup.tactics))
    const outcome = chase.round > round ? tactics.outcomeOf(chase, setup.ending) : null
    if (outcome) return outcome
  }
  return UNDECIDED
}

/** One run of a simulation again, this time with its log. Turns in which nothing is done are left out of that. */
export function replayRun(
  system: System,
  opening: Chase,
  setup: Setup,
  seed: number,
  run: number,
): { game: Game; outcome: string } {
  const thrower = seededThrower(seedOfRun(seed, run))
  const steps: Step[] = []
  let chase = opening
  const outcome = playOut(system, opening, setup, (command) => {
    const dice = new AnsweredDice([], { roll: ({ count, sides }) => thrower(count, sides), accepts: () => true })
    const step = takeStep(system, chase, command, dice)
    if (!isPass(command)) steps.push(step)
    chase = withChanges(chase, step.changes, 'now')
    return chase
  })
  return { game: { play: { ...newGame(opening).play, steps, cursor: steps.length }, chase }, outcome }
}
