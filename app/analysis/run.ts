import { AnsweredDice } from '../dice/answers'
import { seededThrower } from '../dice/seeded'
import { withChanges } from '../encounter/changes'
import type { Chase } from '../encounter/chase'
import type { Command } from '../encounter/context'
import type { Outcome } from '../encounter/ending'
import { type Game, newGame } from '../encounter/play'
import { type Step, takeStep } from '../encounter/step'
import type { System } from '../encounter/system'
import type { Orders, Pass } from '../encounter/tactics'
import { nextCommand } from '../encounter/turn-order'
import type { Setup } from './setup'

/** Each run has dice of its own, so that any one can be played again without the others. Runs count from 1. */
export function seedOfRun(seed: number, run: number): number {
  return (Math.imul(seed, 0x9e3779b1) + run) | 0
}

export function isPass(command: Command): command is Pass {
  return command.do === 'endTurn'
}

/** Plays by tactics to an ending that has a last round. `take` carries out a command and gives the chase after it. */
export function playOut(system: System, opening: Chase, orders: Orders, take: (command: Command) => Chase): Outcome {
  let chase = opening
  while (chase.outcome === null) chase = take(nextCommand(system, chase, orders))
  return chase.outcome
}

/** One run of a simulation again, this time with its log. Turns in which nothing is done are left out of that. */
export function replayRun(
  system: System,
  given: Chase,
  { tactics, ending }: Setup,
  seed: number,
  run: number,
): { game: Game; outcome: Outcome } {
  const thrower = seededThrower(seedOfRun(seed, run))
  const steps: Step[] = []
  const opening = { ...given, ending }
  let chase = opening
  const outcome = playOut(system, opening, tactics, (command) => {
    const dice = new AnsweredDice([], { roll: ({ count, sides }) => thrower(count, sides), accepts: () => true })
    const step = takeStep(system, chase, command, dice)
    if (!isPass(command)) steps.push(step)
    chase = withChanges(chase, step.changes, 'now')
    return chase
  })
  return { game: { play: { ...newGame(opening).play, steps, cursor: steps.length }, chase }, outcome }
}
