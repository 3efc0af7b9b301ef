export type DecimalMark = '.' | ','

/** How a grid writes its numbers, as far as its cells show. */
export interface Notation {
  decimalMark: DecimalMark | null
  /** Spreadsheets put semicolons between cells where the comma is the decimal mark. */
  semicolons: boolean
}

const LEADING_NUMBER = /^'?([+-]?) ?(\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*|[.,]\d+)(e[+-]?\d{1,2}(?![a-z\d]))?\.?/i
const TWO_WAYS = /^[1-9]\d{0,2}([.,])\d{3}$/
const WITH_POINT = /^(?:\d*|\d{1,3}(?:,\d{2,3})*,\d{3})(?:\.\d+)?$/
const WITH_COMMA = /^(?:\d*|\d{1,3}(?:\.\d{3})+)(?:,\d+)?$/

/** Text with plain digits, spaces and minus signs. */
export function plain(text: string): string {
  if (/^[ -~]*$/.test(text)) return text
  return text
    .normalize('NFKC')
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
}

/** The mark that the cells use for decimals, if they show one and agree on it. */
export function decimalMarkOf(cells: Iterable<string>): DecimalMark | null {
  let points = 0
  let commas = 0
  for (const cell of cells) {
    const digits = /^\s*[-+−$€£]?(\d+(?:[.,]\d+)+)(?: ?[\p{L}/%€]+)?\s*$/u.exec(cell)?.[1]
    if (digits === undefined || TWO_WAYS.test(digits)) continue
    if (WITH_POINT.test(digits)) points++
    else if (WITH_COMMA.test(digits)) commas++
  }
  return points > commas * 4 ? '.' : commas > points * 4 ? ',' : null
}

type LeadingNumber = { value: number; rest: string } | { fault: string }

/** The number that a cell starts with, and the text after it; null if there is none. It cannot be above `most`. */
export function leadingNumber(cell: string, notation: Notation, most: number = Infinity): LeadingNumber | null {
  if (/^\d{1,9}$/.test(cell)) return { value: Number(cell), rest: '' }
  const text = plain(cell)
  const [all, sign = '', written = '', exponent = ''] = LEADING_NUMBER.exec(text) ?? []
  if (all === undefined) return null
  const digits = written.replace(/[ '’]/g, '')
  const mark = markIn(digits, notation, exponent ? 0 : most)
  if (mark === null) return { fault: 'could be thousands or a decimal; write it without the separator' }
  if (!(mark === '.' ? WITH_POINT : WITH_COMMA).test(digits)) return null
  const decimal = mark === '.' ? digits.replaceAll(',', '') : digits.replaceAll('.', '').replace(',', '.')
  return { value: Number(sign + decimal + exponent) || 0, rest: text.slice(all.length).trim() }
}

function markIn(digits: string, { decimalMark, semicolons }: Notation, most: number): DecimalMark | null {
  const separator = TWO_WAYS.exec(digits)?.[1]
  if (separator === undefined) return WITH_POINT.test(digits) ? '.' : ','
  const mark = separator === '.' ? '.' : ','
  if (most === 0) return mark
  if (decimalMark) return decimalMark
  if (mark === ',' && !semicolons) return '.'
  const isUsualMark = semicolons === (mark === ',')
  return isUsualMark && Number(digits.replace(mark, '')) > most ? mark : null
}
