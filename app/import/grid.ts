import { LIMITS } from '../input/limits'
import { Refusal } from '../input/refusal'
import { figure } from '../text/words'

export const KINDS = ['vehicles', 'people'] as const
export type Kind = (typeof KINDS)[number]

export interface Row {
  /** As a spreadsheet would number it. */
  number: number
  cells: string[]
}

/** What every kind of file becomes before anything is made of it. */
export interface Grid {
  /** A sheet's name; empty where a file holds one grid. */
  title: string
  headers: string[]
  rows: Row[]
  /** The text above the header. */
  caption: string
  /** What the user should know of how the file was read. */
  remarks: string[]
  /** `typed` cells are tidied; `stored` ones come from a program's fields; `exact` ones are Motorpool's own. */
  cells: 'typed' | 'stored' | 'exact'
  /** Whether the format says what the rows are. */
  kind?: Kind
  /** What separates the cells of a text file. */
  separator?: string
}

const MOST_COLUMNS = 1_000

export function checkSize(rows: number, columns: number): void {
  if (rows > LIMITS.rows) throw new Refusal(`A list is limited to ${figure(LIMITS.rows)} rows; this one has more.`)
  if (columns > MOST_COLUMNS) {
    throw new Refusal(`A list is limited to ${figure(MOST_COLUMNS)} columns; this one has more.`)
  }
}

/** “Text” on one line, cut short for a message. */
export function shown(text: string): string {
  const line = text.slice(0, 200).replace(/[\s\p{Cc}]+/gu, ' ')
  return `“${line.length > 40 ? `${line.slice(0, 40)}…` : line}”`
}

const MOST_NAMED = 60

/** The headers of these columns, or of all, for a message. */
export function headerList({ headers }: Grid, columns: number[] = [...headers.keys()]): string[] {
  const names = columns.slice(0, MOST_NAMED).map((column) => shown(headers[column] ?? ''))
  return columns.length > MOST_NAMED ? [...names, `${figure(columns.length - MOST_NAMED)} more`] : names
}

export const SUPPORTED = 'Motorpool imports CSV, TSV, XLSX and JSON.'
