import type { FontMetrics } from './font-metrics'
import { ALIGNMENT, type Align, CAP_HEIGHT, type Ink, type Pen, PLAIN } from './ink'
import { type Line, linesOf, piecesOf, widthOf } from './lines'
import type { Text } from './text'

// pdfmake cannot say how tall something will be, and a card or a one-page sheet must know before it is placed.
// So blocks are measured here, and pdfmake is told where each thing goes.

/** How closely a page is set. */
export interface Typesetting {
  type: FontMetrics
  /** Of running text. */
  size: number
  /** Scales the room around rows and between blocks. */
  air: number
}

/** A slice across a block. Pages break between strips. */
export interface Strip {
  height: number
  draw(ink: Ink, x: number, y: number, height: number): void
  /** From its top to its first line of text. */
  baseline?: number
  /** Stays on a page with the next strip. */
  keep?: boolean
  /** Takes a share of any room that is left over. */
  grows?: boolean
  /** Grows only within its own column, to set what is beside it lower. */
  isSpring?: boolean
  /** Empty room, which is dropped at the top and bottom of a page. */
  isGap?: boolean
  /** Repeated above it when it opens a page. */
  header?: Strip
}

export type Block = (width: number, setting: Typesetting) => Strip[]
export type Maybe<T> = T | false | null | undefined

const LEADING = 2.2

export function heightOf(strips: readonly Strip[]): number {
  return strips.reduce((sum, { height }) => sum + height, 0)
}

export function drawStrips(ink: Ink, strips: readonly Strip[], x: number, top: number, room: number): void {
  const share = Math.max(0, room - heightOf(strips)) / strips.filter(({ grows }) => grows).length
  let y = top
  for (const strip of strips) {
    const height = strip.height + (strip.grows ? share : 0)
    strip.draw(ink, x, y, height)
    y += height
  }
}

export function textWidth({ type, size }: Typesetting, text: Text): number {
  return widthOf(piecesOf(type, text, { ...PLAIN, size }))
}

export function paragraph(text: Text, align: Align = 'left'): Block {
  // A page that does not fit is tried again with less air, which changes no line.
  let last: { width: number; size: number; strips: Strip[] } | undefined
  return (width, { type, size }) => {
    if (last?.width !== width || last.size !== size) {
      const lines = linesOf(type, text, { ...PLAIN, size }, width)
      last = { width, size, strips: lines.map((line) => lineStrip(line, (width - line.width) * ALIGNMENT[align])) }
    }
    return last.strips
  }
}

function lineStrip({ pieces, size }: Line, indent: number): Strip {
  const height = size + LEADING
  const baseline = (height + size * CAP_HEIGHT) / 2
  return { height, baseline, draw: (ink, x, y) => ink.pieces(pieces, x + indent, y + baseline) }
}

export function blockOf(content: Block | Text, align?: Align): Block {
  return typeof content === 'function' ? content : paragraph(content, align)
}

export function gap(height: number): Block {
  return (_, { air }) => [{ height: height * air, isGap: true, draw: () => {} }]
}

/** One under another, with `between` points between them. */
export function stack(parts: readonly Maybe<Block | Text>[], between: number = 0): Block {
  const blocks = parts.flatMap((part) => (part ? [gap(between), blockOf(part)] : [])).slice(1)
  return (width, setting) => blocks.flatMap((block) => block(width, setting))
}

/** Widths above 0 are points. The others share what is left: `share(2)` gets twice as much as `share(1)`. */
export function share(parts: number = 1): number {
  return -parts
}

export function widthsOf(wanted: readonly number[], width: number, between: number): number[] {
  const fixed = wanted.reduce((sum, one) => sum + Math.max(0, one), between * (wanted.length - 1))
  const shares = wanted.reduce((sum, one) => sum + Math.min(0, one), 0)
  return wanted.map((one) => (one > 0 ? one : ((width - fixed) * one) / shares))
}

export interface Columns {
  /** Equal shares unless given. */
  widths?: readonly number[]
  between?: number
  /** Drawn between the columns. */
  divider?: Pen
}

/** Side by side, with their first lines of text level, as one strip. */
export function columns(parts: readonly (Block | Text)[], { widths, between = 0, divider }: Columns = {}): Block {
  const blocks = parts.map((part) => blockOf(part))
  return (width, setting) => {
    const sizes = widthsOf(widths ?? parts.map(() => share()), width, between)
    const cells = blocks.map((block, index) => block(sizes[index] ?? 0, setting))
    const baseline = Math.max(0, ...cells.map((cell) => cell[0]?.baseline ?? 0))
    const drop = (cell: Strip[]): number => baseline - (cell[0]?.baseline ?? baseline)
    const draw: Strip['draw'] = (ink, left, y, height) => {
      let x = left
      cells.forEach((cell, index) => {
        if (divider && index > 0) ink.line(divider, x - between / 2, y, 0, height)
        drawStrips(ink, cell, x, y + drop(cell), height - drop(cell))
        x += (sizes[index] ?? 0) + between
      })
    }
    const height = Math.max(0, ...cells.map((cell) => drop(cell) + heightOf(cell)))
    return [
      {
        height,
        baseline: baseline || undefined,
        draw,
        grows: cells.flat().some(({ grows, isSpring }) => grows && !isSpring),
      },
    ]
  }
}

/** Something drawn by hand, in a space of this height. */
export function drawing(height: number, draw: (ink: Ink, x: number, y: number, width: number) => void): Block {
  return (width) => [{ height, draw: (ink, x, y) => draw(ink, x, y, width) }]
}

export function rule(pen: Pen): Block {
  return drawing(pen.lineWidth, (ink, x, y, width) => ink.line(pen, x, y + pen.lineWidth / 2, width))
}

/** Never parted from what follows it. */
export function kept(block: Block): Block {
  return (width, setting) => block(width, setting).map((strip) => ({ ...strip, keep: true }))
}

/** On a tint, with room above and below. */
export function tinted(block: Block, padding: number): Block {
  return (width, setting) => {
    const strips = block(width, setting)
    const room = padding * setting.air
    const draw: Strip['draw'] = (ink, x, y, height) => {
      ink.tint(x, y, width, height)
      drawStrips(ink, strips, x, y + room, 0)
    }
    return [{ height: heightOf(strips) + 2 * room, draw }]
  }
}

export function indented(block: Block, by: number): Block {
  return (width, setting) =>
    block(width - by, setting).map((strip) => ({
      ...strip,
      draw: (ink, x, y, height) => strip.draw(ink, x + by, y, height),
    }))
}

/** A picture that is `least` high, and up to `more` higher on a page that has room. */
export function sized(least: number, more: number, picture: (height: number) => Block): Block {
  return (width, setting) => picture(least + more * setting.air)(width, setting)
}

/** Strips that have been poured into columns already, of which there is room for `across`. */
export function sideBySide(poured: readonly Strip[][], across: number, between: number): Block {
  const column =
    (index: number): Block =>
    () => [{ height: 0, draw: () => {} }, ...(poured[index] ?? [])]
  return columns(
    Array.from({ length: across }, (_, index) => column(index)),
    { between },
  )
}
