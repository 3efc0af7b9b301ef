import type { Vehicle } from './cast'
import type { Command, Happening } from './context'
import type { Tone } from './log'

/** One word for how something went: "Hit", "Spin". */
export interface Verdict {
  label: string
  tone: Tone
}

export interface VerdictAbout {
  /** A vehicle's id, or null for the action itself. */
  about: string | null
  verdict: Verdict
}

/** Something that can befall a vehicle: "Disabled". */
export interface Fate<V extends Vehicle = Vehicle> {
  label: string
  befell(vehicle: V, before: V): boolean
}

/** The words in which a rule system's odds are told. */
export interface OddsWords<V extends Vehicle = Vehicle, K extends Command = Command, E extends Happening = Happening> {
  /** Where an action gives several verdicts about one thing, the latest in this list stands. */
  verdicts: readonly Verdict[]
  verdictOf(event: E, command: K): VerdictAbout | undefined
  fates: readonly Fate<V>[]
  /** The commands that move vehicles along a route. For these a quick answer matters more than an exact one. */
  moves?: readonly string[]
}
