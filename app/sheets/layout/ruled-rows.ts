import {
  type Block,
  blockOf,
  columns,
  drawStrips,
  heightOf,
  kept,
  type Maybe,
  type Strip,
  share,
  widthsOf,
} from './blocks'
import { type Align, PENS, type Pen } from './ink'
import { label, type Text } from './text'

export interface Column {
  title?: Block | Text
  /** Points, or a `share`; one share unless given. */
  width?: number
  align?: Align
}

type Cells = readonly (Block | Text)[]

/** In a row that is short of cells, the last runs to the table's edge. */
export type Row = Cells | { cells: Cells; tint?: boolean; under?: Pen | null; height?: number }

export interface RuledRowsOptions {
  /** Above and below each row. */
  padding?: number
  /** The least height of a row, for one that is written in. */
  height?: number
  divider?: Pen
  /** Under the titles. */
  underTitles?: Pen
}

const GUTTER = 5

/** Rows between hairlines. Its titles are repeated on each page. */
export function ruledRows(
  layout: readonly Column[],
  rows: readonly Maybe<Row>[],
  options: RuledRowsOptions = {},
): Block {
  const titles = {
    cells: layout.map(({ title = '' }) => (typeof title === 'function' ? title : label(title))),
    under: options.underTitles,
  }
  const head = layout.some(({ title }) => title) && rowBlock(titles, layout, { padding: 1.6 })
  const body = rows.flatMap((row) => (row ? rowBlock(row, layout, options) : []))
  return (width, setting) => {
    const [header] = head ? kept(head)(width, setting) : []
    const strips = body.flatMap((row) => row(width, setting))
    return header ? [header, ...strips.map((strip) => ({ ...strip, header }))] : strips
  }
}

function rowBlock(
  row: Row,
  layout: readonly Column[],
  { padding = 2.2, height = 0, divider }: RuledRowsOptions,
): Block {
  const { cells, tint, under = PENS.hair, height: least = height } = 'cells' in row ? row : { cells: row }
  const runsOn = (index: number): boolean => index === cells.length - 1 && cells.length < layout.length
  const blocks = cells.map((cell, index) => blockOf(cell, runsOn(index) ? 'left' : layout[index]?.align))
  const wanted = layout.map((column) => column.width ?? share())
  return (width, setting) => {
    const all = widthsOf(wanted, width, GUTTER)
    const widths = cells.map((_, index) => (runsOn(index) ? share() : (all[index] ?? 0)))
    const inner = columns(blocks, { widths, between: GUTTER })(width, setting)
    const content = heightOf(inner)
    const draw: Strip['draw'] = (ink, x, y, room) => {
      if (tint) ink.tint(x, y, width, room)
      drawStrips(ink, inner, x, y + (room - content) / 2, content)
      if (under) ink.line(under, x, y + room, width)
      if (!divider) return
      let edge = x - GUTTER / 2
      for (const cellWidth of widths.slice(0, -1)) {
        edge += cellWidth + GUTTER
        ink.line(divider, edge, y, 0, room)
      }
    }
    return [{ height: Math.max(least, content + 2 * padding * setting.air), draw }]
  }
}
