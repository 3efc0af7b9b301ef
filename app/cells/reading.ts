import type { Notation } from './numbers'
import type { UsualUnit } from './speed'

/** A record's fields, before its schema has checked them. */
export type Values = Record<string, unknown>

/**
 * What a cell means. `how` tells of a conversion, and `also` holds other fields that the cell gave.
 * A `fault` ends a sentence that starts with the cell's text: "is not a speed".
 */
export type Reading = { value: unknown; how?: string; also?: Values } | { fault: string }

/** What a reader may know beyond the cell itself. */
export interface Setting extends Notation {
  /** The middle one of the numbers in the column; null if it has none. */
  median: number | null
  /** The column's header, squashed. */
  heading: string
  /** Every header of the grid, squashed. */
  headings: ReadonlySet<string>
  /** Whether any ability in the grid is too high to be a bonus, so that a beast's Int of 2 is a score as well. */
  hasScores: boolean
  speedUnit: UsualUnit
}

export type Reader = (cell: string, setting: Setting) => Reading
