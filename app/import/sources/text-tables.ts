import { unitNamed } from '../../cells/speed'
import { withoutMarkup } from '../../cells/text'
import { Refusal } from '../../input/refusal'
import type { Grid, GridRow } from '../grid'
import { gridOfRows, gridsOfRows, HEADER_DEPTH, type HeaderTest, turnedRound } from './header'

const UNDER_HEADER = /^(?=.*\|)(?=.*-)[ \t|:-]+$/

/** Each Markdown table under its own header, and the text with the tables' lines emptied. */
export function markdownTables(lines: string[], isHeader: HeaderTest): { tables: Grid[]; rest: string[] } {
  const [tables, rest]: [Grid[], string[]] = [[], [...lines]]
  let end = 0
  for (const [index, line] of lines.entries()) {
    if (index < end || !line.includes('|') || !UNDER_HEADER.test(lines[index + 1] ?? '')) continue
    const above = lines.slice(end, index).filter((one) => one.trim())
    const rows: GridRow[] = []
    for (end = index; end < lines.length && (end === index || !UNDER_HEADER.test(lines[end + 1] ?? '')); end++) {
      const text = withoutMarkup(lines[end]?.replaceAll('\\|', '¦') ?? '').trim()
      if (text && !text.includes('|')) break
      const cells = text.replace(/^\||\|$/g, '').split('|')
      rows.push({ number: end + 1, cells: cells.map((cell) => cell.replaceAll('¦', '|').trim()) })
      rest[end] = ''
    }
    const title = withoutMarkup(above.findLast((one) => one.startsWith('#'))?.replace(/^#+ */, '') ?? '')
    const turned = (rows[0]?.cells.filter(isHeader).length ?? 0) < 2 ? turnedRound(rows, isHeader) : null
    // Two columns of labels and values are a stat block.
    if (turned?.length === 2) {
      const stats = rows.filter(({ cells: [label = ''] }, at) => at > 1 || isHeader(label))
      for (const { number, cells } of stats) rest[number - 1] = cells.join(': ')
    } else
      tables.push({ ...gridOfRows(title || `from line ${index + 1}`, turned ?? rows, 0), caption: above.join(' ') })
  }
  return { tables, rest }
}

/** Columns lined up with spaces, or parted by one space as a PDF's are when copied. Null if no line heads such. */
export function readAligned(lines: string[], isHeader: HeaderTest): Grid[] | null {
  let headers: Piece[] = []
  const rows: GridRow[] = []
  for (const [index, line] of lines.entries()) {
    if (headers.length === 0 && rows.length > HEADER_DEPTH) return null
    const [spaced, words] = [piecesOf(line, /\S+(?: \S+)*/g), wordsOf(line, isHeader)]
    const heading = [spaced, words].find(
      (pieces) =>
        !/(?:^|\s)\d/.test(line) &&
        pieces.filter(({ text }) => isHeader(text)).length * 2 > Math.max(2, pieces.length - 1),
    )
    headers = heading ?? headers
    const cells = heading?.map(({ text }) => text) ?? cellsUnder(headers, spaced, words)
    if (line.trim()) rows.push({ number: index + 1, cells: cells ?? [line] })
  }
  if (headers.length === 0) return null
  if (rows.filter(({ cells }) => cells.length > 1).length > 1 || rows.at(-1)?.cells.length !== 1)
    return gridsOfRows('', rows, isHeader)
  throw new Refusal('Single spaces do not show where these cells end. Put a comma, a tab or two spaces between them.')
}

type Piece = { text: string; from: number; to: number }

function piecesOf(line: string, pattern: RegExp): Piece[] {
  return [...line.matchAll(pattern)].map(({ 0: text, index }) => ({ text, from: index, to: index + text.length }))
}

/** Words, with "Top speed", "25 mph" and "8 [11]" kept whole. */
function wordsOf(line: string, isHeader: HeaderTest): Piece[] {
  const words: Piece[] = []
  for (const word of line.length > 500 ? [] : piecesOf(line, /\S+/g)) {
    const last = words.at(-1)
    const text = `${last?.text} ${word.text}`
    const isPhrase = /^(?:top|max|hit|armou?r)\W*$/i.test(last?.text ?? '')
      ? isHeader(text)
      : isHeader(text) && !isHeader(word.text)
    if (last && (/^[([]/.test(word.text) || unitNamed(word.text) || isPhrase))
      Object.assign(last, { text, to: word.to })
    else words.push(word)
  }
  return words
}

function cellsUnder(headers: Piece[], spaced: Piece[], words: Piece[]): string[] | undefined {
  if (spaced.length === headers.length) return spaced.map(({ text }) => text)
  const join = (pieces: Piece[]): string => pieces.map(({ text }) => text).join(' ')
  if (spaced.length > 1 && headers.length > 0) {
    // A cell is empty, so each of the others goes to the header that it stands under.
    const overlap = (a: Piece, b: Piece): number => Math.min(a.to, b.to) - Math.max(a.from, b.from)
    const nearest = (piece: Piece): Piece => headers.reduce((a, b) => (overlap(b, piece) > overlap(a, piece) ? b : a))
    const pieces = spaced.flatMap((piece) =>
      headers.filter((one) => overlap(one, piece) > 0).length > 1
        ? words.filter((one) => overlap(one, piece) > 0)
        : piece,
    )
    return headers.map((header) => join(pieces.filter((piece) => nearest(piece) === header)))
  }
  // Only the name may have several words, and a figure must show where it ends.
  const figures = words.slice(1).slice(1 - headers.length)
  const fits = figures.length === headers.length - 1 && /^[-+−–—\d]/.test(figures[0]?.text ?? '')
  return fits ? [join(words.slice(0, -figures.length)), ...figures.map(({ text }) => text)] : undefined
}
