import type { Chase } from '../encounter/chase'
import type { Happening } from '../encounter/context'
import type { Names } from '../encounter/log'
import type { Chart } from './chart'

// What a recap asks of a rule system.

/** A d20 that decided something. */
export interface KeyRoll {
  by: string
  /** "Drive check" */
  what: string
  die: number
  /** "12+" */
  needs: string
  /** How many of the twenty faces pass. */
  faces: number
  passed: boolean
  /** How much a pass mattered in itself. A crash that ends a vehicle is about 6. */
  stakes: number
  /** What a pass is called: "Mara clears Chapel bend at 60". */
  feat?: string
  /** The id of the obstacle that it was made at. */
  at?: string
}

/** A turn of events that no figure of a vehicle or person shows. */
export interface Twist {
  /** The id of whom it befell. */
  subject: string
  /** To follow their name: "blows a tire". */
  phrase: string
  weight: number
}

/** A moment that the recap tells, numbered from 1. */
export interface Pin {
  number: number
  /** The state that it left, as an index into `Story.states`. */
  state: number
  vehicle: string | null
  at?: string
}

/** A chase as the players saw it. No state holds anything that stayed secret. */
export interface Story<C extends Chase = Chase> {
  /** The opening, and the state after each step. */
  states: C[]
  /** The id of the players' vehicle. */
  hero: string
  /** What the players saw happen. */
  events: Happening[]
  pins: Pin[]
}

export interface TitledChart extends Chart {
  title: string
  hint: string
  /** The same in words, for a screen reader and for Markdown. */
  words: string[]
}

export interface RecapContent<C extends Chase = Chase> {
  keyRolls(events: readonly Happening[], names: Names): KeyRoll[]
  twists(events: readonly Happening[]): Twist[]
  charts(story: Story<C>): TitledChart[]
  /** How it left the players' vehicle, to follow "Long Mercy ends": "with 58 of 105 hit points." */
  standing(chase: C, hero: C['vehicles'][number]): string
}
