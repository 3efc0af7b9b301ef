import type { FontMetrics, Run } from './font-metrics'
import type { Style, Text } from './text'

/** A run of text, measured. */
export interface Piece extends Run {
  style: Required<Style>
  width: number
}

export interface Line {
  pieces: Piece[]
  width: number
  /** Of its largest type. */
  size: number
}

const IDEOGRAPH = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}'

/** A line may break after spaces and around ideographs; never inside a range such as 1–2. */
const WORDS = new RegExp(`\\n|[${IDEOGRAPH}][\\p{P}ー]* *|[^ \\n${IDEOGRAPH}]+ *| +`, 'gu')
const ENDS_WORD = new RegExp(`[ \\n${IDEOGRAPH}、。，ー]$`, 'u')
const LETTERS = /\P{M}\p{M}*|\p{M}+/gu

export function piecesOf(type: FontMetrics, text: Text, style: Required<Style>, pieces: Piece[] = []): Piece[] {
  if (typeof text === 'string') {
    for (const run of type.runs(text, style.weight)) pieces.push(measured(type, run.font, run.text, style))
  } else if ('style' in text) piecesOf(type, text.text, { ...style, ...text.style }, pieces)
  else for (const part of text) piecesOf(type, part, style, pieces)
  return pieces
}

export function widthOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { width }) => sum + width, 0)
}

/** Breaks text into lines no wider than `width`. A word that is wider than that breaks between letters. */
export function linesOf(type: FontMetrics, text: Text, style: Required<Style>, width: number): Line[] {
  const pieces = piecesOf(type, text, style)
  if (widthOf(pieces) <= width && !pieces.some(({ text }) => text.includes('\n'))) return [lineOf(type, pieces, style)]
  const lines: Line[] = []
  let line: Piece[] = []
  let used = 0
  const endLine = (): void => {
    lines.push(lineOf(type, line, style))
    line = []
    used = 0
  }
  for (const word of wordsOf(type, pieces)) {
    if (word[0]?.text === '\n') {
      endLine()
      continue
    }
    for (const part of inkedWidth(type, word) > width ? lettersOf(type, word) : [word]) {
      const inked = inkedWidth(type, part)
      if (used > 0 && inked > 0 && used + inked > width) endLine()
      line.push(...part)
      used += widthOf(part)
    }
  }
  endLine()
  return lines
}

function measured(type: FontMetrics, font: string, text: string, style: Required<Style>): Piece {
  return { font, text, style, width: type.width({ font, text }) * style.size + style.spacing * text.length }
}

function split(type: FontMetrics, { font, text, style }: Piece, pattern: RegExp): Piece[] {
  return (text.match(pattern) ?? []).map((part) => measured(type, font, part, style))
}

/** A word may change its style or font half way. */
function wordsOf(type: FontMetrics, pieces: readonly Piece[]): Piece[][] {
  const words: Piece[][] = []
  let open: Piece[] | undefined
  for (const part of pieces.flatMap((piece) => split(type, piece, WORDS))) {
    if (open && part.text !== '\n') open.push(part)
    else words.push([part])
    open = ENDS_WORD.test(part.text) ? undefined : words.at(-1)
  }
  return words
}

function lettersOf(type: FontMetrics, word: readonly Piece[]): Piece[][] {
  return word.flatMap((piece) => split(type, piece, LETTERS)).map((letter) => [letter])
}

function trimmed(type: FontMetrics, piece: Piece): Piece {
  return piece.text.endsWith(' ') ? measured(type, piece.font, piece.text.trimEnd(), piece.style) : piece
}

function inkedWidth(type: FontMetrics, word: readonly Piece[]): number {
  const last = word.at(-1)
  return last ? widthOf(word) - last.width + trimmed(type, last).width : 0
}

/** Neighbours in one style become one piece, since pdfmake's work is by the piece. */
function lineOf(type: FontMetrics, parts: readonly Piece[], base: Required<Style>): Line {
  const pieces: Piece[] = []
  for (const part of parts) {
    const last = pieces.at(-1)
    if (last?.font !== part.font || !isSameStyle(last.style, part.style)) pieces.push(part)
    else pieces[pieces.length - 1] = { ...last, text: last.text + part.text, width: last.width + part.width }
  }
  const last = pieces.pop()
  if (last) pieces.push(trimmed(type, last))
  return { pieces, width: widthOf(pieces), size: last ? Math.max(...pieces.map(({ style }) => style.size)) : base.size }
}

function isSameStyle(one: Style, other: Style): boolean {
  return (
    one.size === other.size && one.color === other.color && one.spacing === other.spacing && !one.boxed && !other.boxed
  )
}
