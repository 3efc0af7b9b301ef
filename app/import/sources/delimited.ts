import Papa from 'papaparse'
import { LIMITS } from '../../input/limits'
import { Refusal } from '../../input/refusal'
import { checkSize, type Grid, type GridRow } from '../grid'
import { findHeader, gridsOfRows, HEADER_DEPTH, type HeaderTest, isFilled, turnedRound } from './header'

/** Where they fit equally well, the one least likely to be part of a cell comes first. */
const SEPARATORS = ['\t', ';', ',', '|']
const SAMPLE_LENGTH = 50_000

/** CSV, TSV or cells copied from a spreadsheet. */
export function readDelimited(text: string, likely: string, isHeader: HeaderTest): Grid[] {
  const [hint = '', separator = likely] = /^"?sep=(.)"?(?=[\r\n])/i.exec(text) ?? []
  const body = text.slice(hint.length)
  const most = LIMITS.rows + HEADER_DEPTH + 2
  const quoted = split(body, separator, most)
  // Programs that write tabs seldom quote, so there a stray quotation mark is only text.
  if (quoted.badQuoteAt !== null && separator !== '\t') {
    throw new Refusal(`Row ${quoted.badQuoteAt} has a quotation mark that is not closed, or text after a closing one.`)
  }
  const { rows } = quoted.badQuoteAt === null ? quoted : split(body, separator, most, '\0')
  if (rows.length >= most) checkSize(rows.length, 0)
  return gridsOfRows('', rows, isHeader).map((grid) => ({ ...grid, separator }))
}

/** `isSure` if it parts headers that are known. */
export function likelySeparator(text: string, isHeader: HeaderTest): { separator: string; isSure: boolean } {
  const tries = SEPARATORS.map((separator) => {
    const { rows } = split(text.slice(0, SAMPLE_LENGTH), separator, HEADER_DEPTH)
    const { at, known } = findHeader(rows, isHeader)
    const width = rows[Math.max(at, 0)]?.cells.length ?? 0
    const even = rows.filter(({ cells }) => cells.length === width).length
    const isSure = known > 1 || turnedRound(rows, isHeader) !== null || (known > 0 && width > 1 && even === rows.length)
    return { separator, isSure, score: width < 2 ? 0 : (known + Number(isSure)) * HEADER_DEPTH + even }
  })
  const [best] = tries.toSorted((a, b) => b.score - a.score)
  return best?.score ? best : { separator: ',', isSure: false }
}

function split(
  text: string,
  separator: string,
  most: number,
  quoteChar = '"',
): { rows: GridRow[]; badQuoteAt: number | null } {
  const rows: GridRow[] = []
  let number = 0
  let badQuoteAt: number | null = null
  Papa.parse<string[]>(quoteChar === '"' ? regular(text, separator) : text.replace(/\r\n?/g, '\n'), {
    delimiter: separator,
    newline: '\n',
    quoteChar,
    step: ({ data: cells, errors }, parser) => {
      number++
      if (errors.length > 0) badQuoteAt ??= number
      if (cells.some(isFilled)) rows.push({ number, cells })
      checkSize(0, cells.length)
      if (rows.length >= most) parser.abort()
    },
  })
  return { rows, badQuoteAt }
}

/**
 * One kind of line end between rows, no space around a quoted cell, and quotes around a cell such as "Big" Bob that
 * only starts with some. What is inside a quoted cell stays as it is.
 */
function regular(text: string, separator: string): string {
  if (!/["\r]/.test(text)) return text
  const ends = `\\r\\n\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`
  const quotedCell = `[ \\u00a0]*("[^"]*(?:""[^"]*)*")[ \\u00a0]*(?=$|[${ends}])`
  const looseCell = `("[^"${ends}]*"[^${ends}]+)`
  const pattern = new RegExp(`(?<=^|[${ends}])(?:${quotedCell}|${looseCell})|\\r\\n?`, 'g')
  return text.replace(
    pattern,
    (_, quoted?: string, loose?: string) => quoted ?? (loose ? `"${loose.replaceAll('"', '""')}"` : '\n'),
  )
}
