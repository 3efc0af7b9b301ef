import type { Dice } from '../dice/port'
import type { Vehicle } from './cast'
import { type Chase, occupantsOf, type PersonIn } from './chase'
import type { SharedEvent } from './events'

/** What is done: a script's step without its dice. */
export interface Command {
  do: string
}

/** What happened, as data. Sentences are made from it only for display. */
export interface Happening {
  type: string
}

/** A happening in the log. Its `depth` is one more than that of its cause. */
export type Logged<E extends Happening = Happening> = E & { depth: number }

/** Says which rule is meant: for one person, the same key must always stand for the same effect. */
export type RuleKey = string | number

/**
 * All that a rule can touch: the draft that it changes, the dice, and the log.
 *
 * The methods from `byReading` on do the plain thing here. Each is also a promise that the rule makes, which lets the exact
 * odds leave out branches that cannot matter.
 */
export class RuleContext<C extends Chase = Chase, E extends Happening = Happening> {
  private depth = 0

  /** Odds and simulation keep no log. */
  constructor(
    readonly chase: C,
    readonly dice: Dice,
    readonly events: Logged<E | SharedEvent>[] | null,
  ) {}

  tell(event: E | SharedEvent): void {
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

  /** For rolls that change nothing by themselves: results with the same reading lead to the same thing. */
  byReading<T>(rolls: () => T, _reading: (result: T) => string | number): T {
    return rolls()
  }

  /** For the rest of the action these vehicles, with those aboard, do not affect one another. */
  apart<V extends Vehicle>(vehicles: readonly V[]): readonly V[] {
    return vehicles
  }

  /** A rule that changes one person at a time. The rest of the action asks about them only through `isStill`. */
  eachOf(people: readonly PersonIn<C>[], _key: RuleKey, rule: (person: PersonIn<C>) => void): void {
    this.dice.together(people, rule)
  }

  /** As `eachOf`, for those in one vehicle. */
  eachAboard(vehicle: Vehicle, _key: RuleKey, rule: (person: PersonIn<C>) => void): void {
    this.dice.together(occupantsOf(this.chase, vehicle), rule)
  }

  isStill(person: PersonIn<C>, test: (person: PersonIn<C>) => boolean): boolean {
    return test(person)
  }

  /** Harm to a vehicle and those aboard that is the same whatever state they are in, and that decides nothing more. */
  lastly(_vehicle: Vehicle, _key: RuleKey, rule: () => void): void {
    rule()
  }
}
