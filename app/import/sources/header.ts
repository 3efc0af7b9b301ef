import { squashed } from '../../cells/headings'
import { unitNamed } from '../../cells/speed'
import { isBlank, tidied } from '../../cells/text'
import { Refusal } from '../../input/refusal'
import { checkSize, type Grid, type GridRow } from '../grid'

/** What a cell heads, if it reads like a known header. Two spellings of one field give the same answer. */
export type HeaderTest = (cell: string) => string | undefined

/** A header lies within this many filled rows of the top. */
export const HEADER_DEPTH = 40

const MOST_GRIDS = 100
/** A line drawn with dashes or backticks. */
const RULE = /^[\s:=_`–—-]*$/
const NUMBER = /^\s*[-+−]?\d[\d.,]*\s*(?:mph|kph|km\/h)?\s*$/i

export function isFilled(cell: string): boolean {
  return /\S/.test(cell)
}

function filled({ cells }: GridRow): number {
  return cells.filter(isFilled).length
}

function hasNumber({ cells }: GridRow): boolean {
  return cells.some((cell) => NUMBER.test(cell))
}

/** The row with the most known headers; failing that, the first full row, if it holds no number. */
export function findHeader(rows: GridRow[], isHeader: HeaderTest): { at: number; known: number } {
  const top = rows.slice(0, HEADER_DEPTH)
  const widest = Math.max(0, ...top.map(filled))
  const firstData = top.findIndex((row) => hasNumber(row) && filled(row) * 2 > widest)
  const best = { at: -1, known: 0 }
  for (const [at, row] of top.entries()) {
    const known = row.cells.filter(isHeader).length
    const couldBe = known > 1 || (filled(row) * 2 > widest && !hasNumber(row) && (firstData < 0 || at < firstData))
    if (couldBe && (best.at < 0 || known > best.known)) Object.assign(best, { at, known })
  }
  return best
}

/** The grids in a sheet's filled rows. A second header starts a second grid, with any title above it. */
export function gridsOfRows(title: string, all: GridRow[], isHeader: HeaderTest): Grid[] {
  const { at, known } = findHeader(all, isHeader)
  const turned = known < 2 ? turnedRound(all, isHeader) : null
  if (turned) {
    const remarks = ['Its headers run down the side, so each column is read as a row.']
    const unread = all.filter((row) => filled(row) === 1).map(textOf)
    return [{ ...gridOfRows(title, turned, 0), remarks, unread }]
  }
  const starts = [0]
  let header = ''
  for (const [index, row] of at < 0 ? [] : all.entries()) {
    if (index !== at && !readsLikeHeader(all, index, isHeader)) continue
    const text = row.cells.map(squashed).join()
    const isNew = header !== '' && text !== header && all.slice(starts.at(-1), index).some(hasNumber)
    if (isNew) starts.push(filled(all[index - 1] ?? row) === 1 ? index - 1 : index)
    if (starts.length > MOST_GRIDS) throw new Refusal(`A sheet is limited to ${MOST_GRIDS} lists.`)
    header = text
  }
  return starts.map((start, index) => {
    const part = starts.length === 1 ? title : `${title} from row ${all[start]?.number}`.trim()
    const rows = all.slice(start, starts[index + 1])
    return gridOfRows(part, rows, findHeader(rows, isHeader).at)
  })
}

function textOf({ cells }: GridRow): string {
  return cells.filter(isFilled).join(', ')
}

/** It has known headers, or stands after a gap with words where the rows around it have numbers. */
function readsLikeHeader(rows: GridRow[], index: number, isHeader: HeaderTest): boolean {
  const [before, row, after] = [rows[index - 1], rows[index], rows[index + 1]]
  if (!row || row.cells.some((cell) => /^\s*[-+−]?\d/.test(cell))) return false
  const known = new Set(row.cells.filter(isHeader)).size
  if (known > 1 && known * 2 > filled(row)) return true
  const isApart = before && (before.number < row.number - 1 || filled(before) === 1)
  const words = row.cells.filter((cell, at) => !isBlank(cell.trim()) && NUMBER.test(after?.cells[at] ?? ''))
  return isApart === true && words.length + Math.min(known, 1) > 1 && new Set(words).size === words.length
}

/** A party is often kept with a character in each column. Null if this grid is not like that. */
export function turnedRound(all: GridRow[], isHeader: HeaderTest): GridRow[] | null {
  const rows = all.length > HEADER_DEPTH ? [] : all.filter((row) => filled(row) > 1)
  const known = new Set(rows.map(({ cells }) => cells[0] ?? '').filter(isHeader)).size
  if (known < 3 || known * 2 <= rows.length) return null
  return (rows[0]?.cells ?? []).map((_, column) => ({
    number: column + 1,
    cells: rows.map(({ cells }) => cells[column] ?? ''),
  }))
}

/** `at` is the index of the header among the rows, or −1. */
export function gridOfRows(title: string, all: GridRow[], at: number): Grid {
  const header = all[at]
  const rows = all
    .slice(at + 1)
    .filter(({ cells }) => !cells.every((cell) => RULE.test(cell)))
    .map(({ number, cells }) => ({ number, cells: cells.map(tidied) }))
  const width = header?.cells.length ?? rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)
  const units = rows[0] && isRowOfUnits(rows[0]) ? rows.shift()?.cells : undefined
  checkSize(rows.length, width)
  const headers = Array.from({ length: width }, (_, index) => {
    const name = header?.cells[index]?.replace(/\s+/g, ' ').trim() || `Column ${letters(index)}`
    const unit = units?.[index]?.replace(/[()[\]]|^-$/g, '').trim()
    return unit ? `${name} (${unit})` : name
  })
  const unread = all.slice(0, Math.max(at, 0)).map(textOf)
  const remarks = header ? [] : ['No row reads like a header, so the columns are named by letter.']
  return { title, headers, rows, caption: unread.join(' '), remarks, unread, cells: 'typed' }
}

function isRowOfUnits({ cells }: GridRow): boolean {
  return cells.some((cell) => unitNamed(cell)) && !cells.some((cell) => /^\s*\d/.test(cell))
}

function letters(index: number): string {
  return (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
}
