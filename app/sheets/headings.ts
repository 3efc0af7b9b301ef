import type { Vital } from './content'
import {
  type Block,
  blockOf,
  columns,
  drawing,
  gap,
  kept,
  paragraph,
  rule,
  type Strip,
  share,
  stack,
  textWidth,
} from './layout/blocks'
import { PENS } from './layout/ink'
import { bold, heavy, label, SMALLEST_TYPE, styled, type Text } from './layout/text'

/** Between sections, across and down. */
export const SECTION_GAP = 9
export const COLUMN_GAP = 15.5

const SPRING: Strip = { height: 0, grows: true, isSpring: true, draw: () => {} }

/** Capitals over a line, with a hint at the right. */
export function heading(title: string, hint: Text = ''): Block {
  const capitals = styled(title.toUpperCase(), { weight: 'bold', size: 10, spacing: 0.4 })
  return (width, setting) => {
    const widths = [Math.min(textWidth(setting, capitals) + 1, width - 9), share()]
    const aside = paragraph(styled(label(hint), { size: Math.min(8, setting.size) }), 'right')
    return kept(stack([columns([capitals, aside], { widths, between: 8 }), rule(PENS.firm)]))(width, setting)
  }
}

export function section(title: string, hint: Text, ...parts: Parameters<typeof stack>[0]): Block {
  return stack([heading(title, hint), stack(parts, 3.5)])
}

/** As large as fits on one line, down to `least`; a longer name wraps, and is smaller the longer it is. */
export function fittedName(name: string, most: number, least: number): Block {
  return (width, setting) => {
    const onOneLine = Math.floor((width - 1) / textWidth(setting, heavy(name, 1)))
    const size = onOneLine >= least ? Math.min(most, onOneLine) : Math.min(least, 1.8 * onOneLine)
    return paragraph(heavy(name, Math.max(SMALLEST_TYPE + 1, size)))(width, setting)
  }
}

/** A line to write on. */
export function blankLine(height: number): Block {
  return drawing(height, (ink, x, y, width) => ink.line(PENS.thin, x, y + height - 2, width))
}

/** With the picture at its left, if there is one. */
export function pictured(picture: string | null, width: number, height: number, block: Block | Text): Block {
  if (picture === null) return blockOf(block)
  const framed = drawing(height, (ink, x, y) => ink.picture(picture, x, y, width, height))
  return columns([framed, centredDown(blockOf(block))], { widths: [width, share()], between: Math.min(9, width / 5) })
}

/** In the middle of whatever height its neighbours have. */
export function centredDown(block: Block): Block {
  return (width, setting) => [SPRING, ...block(width, setting), SPRING]
}

/** The top of a page: its name at the left, and its vital figures at the right. No name leaves a line for one. */
export function masthead(
  name: string | null,
  subtitle: Text,
  vitals: readonly Vital[],
  size: number = 34,
  picture: string | null = null,
): Block {
  const title = name === null ? blankLine(size) : fittedName(name.toUpperCase(), size, 14)
  const cells = vitals.map(({ name, value }) => ({ name: label(name), value: bold(value, size > 30 ? 13.5 : 11.5) }))
  return (width, setting) => {
    const widths = cells.map(
      ({ name, value }, index) =>
        Math.min(140, Math.max(textWidth(setting, name), textWidth(setting, value), vitals[index]?.value ? 0 : 36)) + 1,
    )
    const figures = cells.map(({ name, value }) => stack([name, value]))
    const right = columns(['', ...figures], { widths: [1, ...widths], between: 20, divider: PENS.grey })
    const rightWidth = widths.reduce((sum, one) => sum + one + 20, 1)
    const left = stack([title, styled(subtitle, { size: 9 })])
    const parts = [pictured(picture, size * 2.3, size * 1.55, pushedDown(left)), pushedDown(right)]
    const top = columns(parts, { widths: [share(), rightWidth] })(width, setting)
    const line = stack([gap(5), rule(PENS.thick), gap(SECTION_GAP)])(width, setting)
    return [...top, ...line]
  }
}

function pushedDown(block: Block): Block {
  return (width, setting) => [SPRING, ...block(width, setting)]
}

const REMINDER_LETTERS = 40

/** Heads each further page of something long. The whole of its name is on the first. */
export function continued(name: string): Block {
  const letters = [...name]
  const reminder = letters.length > REMINDER_LETTERS ? `${letters.slice(0, REMINDER_LETTERS).join('')}…` : name
  return stack([[bold(reminder, 10), label(', continued')], gap(2), rule(PENS.firm), gap(6)])
}
