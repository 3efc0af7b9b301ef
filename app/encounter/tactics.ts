import type { Side } from './cast'
import type { Chase } from './chase'
import type { Command } from './context'
import type { Tone } from './log'

export interface Tactic {
  name: string
  summary: string
  sides: readonly Side[]
}

/** Each side's tactic, by its key. */
export type Orders = Record<Side, string>

/** What ends a simulated chase besides the rules: a number of rounds, and a system's own distances, where null is none. */
export type Ending = { rounds: number } & Record<string, number | null>

export interface Distance<C extends Chase> {
  label: string
  hint: string
  least: number
  usual(chase: C): number | null
}

export interface Outcome {
  label: string
  tone: Tone
}

export type Pass = { do: 'endTurn'; actor: string }

/** How a rule system plays a chase by itself. */
export interface Tactics<C extends Chase = Chase, K extends Command = Command> {
  choices: Record<string, Tactic>
  usual(chase: C, side: Side): string
  /** What is done next, which the rules never refuse or warn of. `previous` is what was done last. */
  next(chase: C, orders: Orders, previous: Command | null): K | Pass
  distances: Record<string, Distance<C>>
  /** Every way a chase can end, but for running out of rounds. */
  outcomes: Record<string, Outcome>
  /** Asked after each round; null while the chase goes on. */
  outcomeOf(chase: C, ending: Ending): string | null
  /** How far on it is, by any measure in which the leader has the most. */
  headway(vehicle: C['vehicles'][number]): number
  /** Whether it is out of the chase for good. */
  isOut(chase: C, vehicle: C['vehicles'][number]): boolean
}
