import type { Dice } from '../dice/port'
import type { Chase } from './chase'

/** What is done: a script's step without its dice. */
export interface Command {
  do: string
}

/** What happened, as data. Sentences are made from it only for display. */
export interface Happening {
  type: string
}

/** A happening in the log, one deeper than its cause. */
export type Logged<E extends Happening = Happening> = E & { depth: number }

/** All that a rule can touch: the draft that it changes, the dice, and the log. */
export class Table<C extends Chase = Chase, E extends Happening = Happening> {
  private depth = 0

  /** Odds and simulation keep no log. */
  constructor(
    readonly chase: C,
    readonly dice: Dice,
    readonly events: Logged<E>[] | null,
  ) {}

  tell(event: E): void {
    this.events?.push({ ...event, depth: this.depth })
  }

  /** Logs all that `consequences` tells under the last thing told. */
  nest<T>(consequences: () => T): T {
    this.depth++
    try {
      return consequences()
    } finally {
      this.depth--
    }
  }
}
