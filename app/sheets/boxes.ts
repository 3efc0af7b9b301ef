import { figure } from '../text/words'
import { type Block, columns, drawing, paragraph, share, stack, textWidth } from './layout/blocks'
import { type Ink, PENS, type Pen } from './layout/ink'
import { bold, heavy, label, type Text } from './layout/text'

/** Damage is one stroke. */
export function tickBox(ink: Ink, x: number, y: number, width: number, height: number, struck: boolean): void {
  ink.box(PENS.thin, x, y, width, height)
  if (struck) ink.line(PENS.firm, x, y + height, width, -height)
}

function tickCircle(ink: Ink, x: number, y: number, radius: number, struck: boolean): void {
  ink.circle(PENS.thin, x, y, Math.round(radius * 10) / 10)
  if (struck) ink.line(PENS.firm, x - radius, y + radius, 2 * radius, -2 * radius)
}

/** How much one box stands for, so that `most` boxes or fewer will do: 1, 2, 5, 10, 20 and so on. */
export function boxScale(total: number, most: number): number {
  for (let decade = 1; ; decade *= 10) {
    for (const step of [1, 2, 5]) if (Math.ceil(total / (step * decade)) <= most) return step * decade
  }
}

const BOX = 8
const PITCH = 9.2
export const SHOT_BOX = 4.6
export const SMALL_BOX = 6.6

/** Room for the "×10" that says what a box stands for. */
const SCALE_NOTE = 30

/**
 * A box for each point, of which `spent` are struck. Boxes grow narrow to save a row, and only when `rows` cannot
 * hold them even so does each stand for several.
 */
export function tally(
  total: number,
  spent: number,
  rows: number = 1,
  widest: number = PITCH,
  isRound: boolean = false,
): Block {
  return (width, setting) => {
    const most = Math.max(1, Math.floor(width / SHOT_BOX))
    const note = total <= most * rows ? 0 : Math.ceil(SCALE_NOTE / SHOT_BOX)
    const each = boxScale(total, Math.max(1, most * rows - note))
    const boxes = Math.ceil(total / each)
    const struck = spent >= total ? boxes : Math.floor(spent / each)
    const lines = Math.ceil((boxes + note) / most)
    const across = Math.ceil((boxes + note) / lines)
    const pitch = Math.min(widest, width / across)
    const top = (line: number): number => 1.3 + line * PITCH
    return drawing(top(lines), (ink, x, y) => {
      for (let box = 0; box < boxes; box++) {
        const [left, line] = [(box % across) * pitch, Math.floor(box / across)]
        if (isRound) tickCircle(ink, x + left + pitch / 2, y + top(line) + BOX / 2, pitch / 2 - 0.5, box < struck)
        else tickBox(ink, x + left, y + top(line), Math.min(BOX, pitch), BOX, box < struck)
      }
      const after = Math.max(0, boxes - (lines - 1) * across) * pitch
      if (each > 1) ink.write(label(`×${figure(each)}`), x + after + 2, y + top(lines - 1) + BOX / 2, 'left')
    })(width, setting)
  }
}

/** A box to tick, with words beside it. */
export function checkbox(text: Text, ticked: boolean = false): Block {
  return columns([tally(1, ticked ? 1 : 0), text], { widths: [BOX, share()], between: 3.5 })
}

/** Several in a row, spread across the width. */
export function checkboxes(boxes: readonly [Text, boolean][]): Block {
  return (width, setting) => {
    const widths = boxes.map(([text]) => share(textWidth(setting, text) + 16))
    return columns(
      boxes.map(([text, ticked]) => checkbox(text, ticked)),
      { widths },
    )(width, setting)
  }
}

export interface Addend {
  value: string
  name: string
}

/** "12 + 1 = 13" in boxes, each over its name. */
export function boxedSum(addends: readonly Addend[], total: Addend): Block {
  const sign = (text: string): Block =>
    drawing(24, (ink, x, y, width) => ink.write(bold(text, 11), x + width / 2, y + 12))
  const boxed = ({ value, name }: Addend, pen: Pen, text: Text): Block =>
    stack(
      [
        drawing(24, (ink, x, y, width) => {
          const boxWidth = Math.min(width - pen.lineWidth, 36)
          ink.box(pen, x + (width - boxWidth) / 2, y, boxWidth, 24)
          if (value) ink.write(text, x + width / 2, y + 12)
        }),
        paragraph(name, 'center'),
      ],
      2,
    )
  const parts = addends.flatMap((addend, index) => [
    boxed(addend, PENS.grey, bold(addend.value, 13)),
    sign(index === addends.length - 1 ? '=' : '+'),
  ])
  const widths = [...parts.map((_, index) => (index % 2 ? 12 : share())), share()]
  return columns([...parts, boxed(total, PENS.thick, heavy(total.value, 17))], { widths })
}

const PENCIL_LINE = 17

/** Ruled lines: at least so many, and more if there is room. */
export function pencilLines(least: number): Block {
  return (width) => [
    {
      height: least * PENCIL_LINE,
      grows: true,
      draw(ink, x, y, height) {
        const lines = Math.floor(height / PENCIL_LINE + 0.01)
        for (let line = 1; line <= lines; line++) ink.line(PENS.hair, x, y + (line * height) / lines, width)
      },
    },
  ]
}
