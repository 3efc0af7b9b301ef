import { type Block, blockOf, columns, type Maybe, type Setting, type Strip, share, widthsOf } from './blocks'
import { type Align, PENS, type Pen } from './ink'
import { label, type Text } from './text'

export interface Column {
  title?: Text
  /** Points, or a `share`; one share unless given. */
  width?: number
  align?: Align
}

type Cells = readonly (Block | Text)[]

/** In a row that is short of cells, the last runs to the table's edge. */
export type Row = Cells | { cells: Cells; tint?: boolean; under?: Pen; height?: number }

export interface TableOptions {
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
export function table(layout: readonly Column[], rows: readonly Maybe<Row>[], options: TableOptions = {}): Block {
  return (width, setting) => {
    const widths = widthsOf(
      layout.map((column) => column.width ?? share()),
      width,
      GUTTER,
    )
    const strip = (row: Row, own: TableOptions): Strip => rowStrip(row, layout, widths, width, setting, own)
    const titles = { cells: layout.map(({ title }) => label(title ?? '')), under: options.underTitles }
    const header = layout.some(({ title }) => title) ? { ...strip(titles, { padding: 1.6 }), keep: true } : undefined
    const body = rows.flatMap((row) => (row ? { ...strip(row, options), header } : []))
    return header ? [header, ...body] : body
  }
}

function rowStrip(
  row: Row,
  layout: readonly Column[],
  widths: readonly number[],
  width: number,
  setting: Setting,
  { padding = 2.2, height: least = 0, divider }: TableOptions,
): Strip {
  const { cells, tint, under = PENS.hair, height: ownLeast = least } = 'cells' in row ? row : { cells: row }
  const runsOn = (index: number): boolean => index === cells.length - 1 && cells.length < layout.length
  const blocks = cells.map((cell, index) => blockOf(cell, runsOn(index) ? 'left' : layout[index]?.align))
  const cellWidths = cells.map((_, index) => (runsOn(index) ? share() : (widths[index] ?? 0)))
  const [inner] = columns(blocks, { widths: cellWidths, between: GUTTER })(width, setting)
  const content = inner?.height ?? 0
  return {
    height: Math.max(ownLeast, content + 2 * padding * setting.air),
    draw(ink, x, y, height) {
      if (tint) ink.tint(x, y, width, height)
      inner?.draw(ink, x, y + (height - content) / 2, content)
      ink.line(under, x, y + height, width)
      let edge = x - GUTTER / 2
      for (const cellWidth of divider ? cellWidths.slice(0, -1) : []) {
        edge += cellWidth + GUTTER
        if (divider) ink.line(divider, edge, y, 0, height)
      }
    },
  }
}
