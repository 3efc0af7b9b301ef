import type { Modifier } from './modifiers'

/** What a prompt shows. */
export interface Question {
  /** "Mara, roll a d20 to avoid the hay cart" */
  title: string
  /** "Drive check" */
  topic: string
  /** "O10" */
  rule: string
  /** "13+" */
  needs?: string
  modifiers?: Modifier[]
  /** How the modifiers give the number needed: ["Dex 14 at −6", "21 − 14 + 6 = 13"] */
  working?: [string, string]
  /** "Miss: Magpie loses control." */
  stakes?: string
}

export interface Roll {
  for: string
  /** The id of the person, vehicle or side that makes it. */
  by: string
  count: number
  sides: number
  /** Totals with the same reading lead to the same result, so the odds need try only one of them. */
  reading?: (total: number) => string | number | boolean
  /** Facing, distance and the like, which the app rolls even at a table with real dice. */
  incidental?: boolean
  /** A function, because only a prompt needs the words. */
  question: () => Question
}

/** A yes or no for the table to give. */
export interface Offer {
  for: string
  by: string
  /** The game master's, and usually no. Any other is a player's, and usually yes. */
  isCall?: boolean
  question: () => Question
}

/** Every rule gets its chance and its choices here, so play, scripts, odds and simulation share the rules. */
export interface Dice {
  /** The sum of the bare faces. */
  roll(roll: Roll): number
  accepts(offer: Offer): boolean
  /** Applies a rule to subjects who do not affect one another, so that a table can roll for them all at once. */
  together<T>(subjects: readonly T[], rule: (subject: T) => void): void
}

/** `together`, for dice that never wait for a table. */
export function oneAfterAnother<T>(subjects: readonly T[], rule: (subject: T) => void): void {
  for (const subject of subjects) rule(subject)
}
