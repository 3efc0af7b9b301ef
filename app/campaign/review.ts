import * as z from 'zod'
import type { Subject } from '../encounter/cast'
import { flag, id } from '../input/fields'
import type { Wear } from '../rule-set/upkeep'
import { gameDate, valueSchema } from './campaign'

/** One line of the review that ends an encounter. */
export interface ReviewLine {
  /** As it is at the last step, under its id in the chase. */
  subject: Subject
  /** Otherwise it is an extra or a copy, and is dropped unless it is kept. */
  fromGarage: boolean
  /** The name of the gang that it is one of. Those of the garage, and players, stand for themselves. */
  gang: string | null
  before: Wear
  /** What closing writes unless it is changed: its last condition, less what wears off. */
  after: Wear
  /** What the game master chose before the encounter was reopened, which stands unless it is changed. */
  earlier: { keep: boolean; values: Wear }
}

export const reviewSchema = z.strictObject({
  date: gameDate.optional(),
  /** Whoever is not listed ends as proposed. `values` are those of `after` that the game master has changed. */
  endings: z
    .array(z.strictObject({ id, keep: flag, values: z.record(z.string(), valueSchema).default({}) }))
    .default([]),
})
export type Review = z.output<typeof reviewSchema>
