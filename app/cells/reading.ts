import type { Values } from '../input/fields'
import type { Notation } from './numbers'
import type { UsualUnit } from './speed'

/** Text that gave nothing. A `fault` ends a sentence that starts with the text: "is not a speed". */
export interface Unread {
  cell: string
  fault: string
}

/** What a cell means. `how` tells of a conversion, `also` holds other fields that it gave, and `unread` its bad parts. */
export type Reading = { value: unknown; how?: string; also?: Values; unread?: Unread[] } | { fault: string }

/** What a reader may know beyond the cell itself. */
export interface CellContext extends Notation {
  /** The middle one of the numbers in the column; null if it has none. */
  median: number | null
  /** The column's header, squashed. */
  heading: string
  /** Every header of the grid, squashed. */
  headings: ReadonlySet<string>
  /** Whether any ability in the grid is too high to be a bonus, so that a beast's Int of 2 is a score as well. */
  hasScores: boolean
  speedUnit: UsualUnit
  /** Whether the cell was exported or typed in the preview, so that an odd figure is meant. */
  isMeant?: boolean
}

export type Reader = (cell: string, context: CellContext) => Reading
