import type { Values } from '../input/fields'
import { LIMITS } from '../input/limits'
import { Refusal } from '../input/refusal'
import { figure, quoted } from '../text/words'

export const KINDS = ['vehicles', 'people'] as const
export type Kind = (typeof KINDS)[number]

export interface GridRow {
  /** As a spreadsheet would number it. */
  number: number
  cells: string[]
}

/** What every kind of file becomes before anything is made of it. */
export interface Grid {
  /** A sheet's name; empty where a file holds one grid. */
  title: string
  headers: string[]
  rows: GridRow[]
  /** The text above the header. */
  caption: string
  /** What the user should know of how the file was read. */
  remarks: string[]
  /** Whatever the source holds that is in no header and no cell. The report names it. */
  unread: string[]
  /** `typed` cells are tidied; `stored` ones come from a program's fields; `exact` ones are Motorpool's own. */
  cells: 'typed' | 'stored' | 'exact'
  /** Whether the format says what the rows are. */
  kind?: Kind
  /** What separates the cells of a text file. */
  separator?: string
  isStatBlocks?: boolean
}

const MOST_COLUMNS = 1_000

export function checkSize(rows: number, columns: number): void {
  if (rows > LIMITS.rows) throw new Refusal(`A list is limited to ${figure(LIMITS.rows)} rows; this one has more.`)
  if (columns > MOST_COLUMNS) {
    throw new Refusal(`A list is limited to ${figure(MOST_COLUMNS)} columns; this one has more.`)
  }
}

const MOST_NAMED = 100

export function allQuoted(texts: string[]): string[] {
  const names = texts.slice(0, MOST_NAMED).map(quoted)
  return texts.length > MOST_NAMED ? [...names, `${figure(texts.length - MOST_NAMED)} more`] : names
}

/** The headers of these columns, or of all, for a message. */
export function headerList({ headers }: Grid, columns: number[] = [...headers.keys()]): string[] {
  return allQuoted(columns.map((column) => headers[column] ?? ''))
}

/** A row for each object and a column for each key that has a value somewhere. No objects make no grid. */
export function gridsOfObjects(objects: Values[], look: Partial<Grid>): Grid[] {
  const keys = new Set<string>()
  for (const object of objects) for (const key in object) if (object[key] !== undefined) keys.add(key)
  checkSize(objects.length, keys.size)
  const headers = [...keys]
  const cellOf = (value: unknown): string => {
    const isWords = look.cells !== 'exact' && Array.isArray(value) && value.every((item) => typeof item === 'string')
    return isWords ? value.join('; ') : value && typeof value === 'object' ? JSON.stringify(value) : String(value ?? '')
  }
  const rows = objects.map((object, index) => ({ number: index + 1, cells: headers.map((key) => cellOf(object[key])) }))
  const grid: Grid = { title: '', headers, rows, caption: '', remarks: [], unread: [], cells: 'stored', ...look }
  return rows.length === 0 ? [] : [grid]
}

export const SUPPORTED = 'Motorpool imports CSV, TSV, XLSX, Markdown, stat blocks and JSON.'
