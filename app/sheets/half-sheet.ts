import type { Entry } from './content'
import { continued } from './headings'
import { drawStrips, gap, heightOf, type Strip, stack } from './layout/blocks'
import { setToFit, usualSetting } from './layout/flow'
import { type Ink, PENS } from './layout/ink'
import { bold } from './layout/text'
import {
  END_MARGIN,
  flowed,
  footer,
  imprint,
  inGroupsOf,
  type Page,
  type PrintContext,
  SIDE_MARGIN,
} from './print-context'
import { notesSection, sheetMasthead } from './record-sheet'

/** Beside the cut, where no printer needs a margin. */
const INNER_MARGIN = 14

/** One of the two sheets on a page. */
export interface Half {
  strips: Strip[]
  foot: Strip[]
  height: number
}

/** One for a usual vehicle. A vehicle that overflows its half runs on into the next. */
export function halvesOf(print: PrintContext, entry: Entry): Half[] {
  const { paper, content, type } = print
  const { name, notes } = entry.vehicle
  const width = paper.width - 2 * SIDE_MARGIN
  const foot = footer(imprint(print, notes !== ''), content.rulingsInBrief(entry.rulings))(width, usualSetting(type))
  const height = paper.height / 2 - END_MARGIN - INNER_MARGIN - heightOf(foot) - 3
  const sheet = stack([sheetMasthead(print, entry, 22), content.halfSheet(entry)])
  const withNotes = stack([sheet, gap(7), notesSection(notes, notes ? 0 : 1)])
  const strips =
    setToFit(withNotes, width, height, type, 8) ??
    setToFit(stack([sheet, notes && gap(4), notes && [bold('Notes: '), notes]]), width, height, type)
  const halves = strips ? [strips] : flowed(print, { width, height }, withNotes, continued(name))
  return halves.map((half) => ({ strips: half, foot, height }))
}

/** Two to a page, with a line to cut along. */
export function* halfPages({ paper }: PrintContext, halves: Iterable<Half>): Generator<Page> {
  for (const pair of inGroupsOf(2, halves)) {
    const draw = (ink: Ink): void => {
      ink.line(PENS.dashed, SIDE_MARGIN, paper.height / 2, paper.width - 2 * SIDE_MARGIN)
      pair.forEach(({ strips, foot, height }, half) => {
        const top = half === 0 ? END_MARGIN : paper.height / 2 + INNER_MARGIN
        drawStrips(ink, strips, SIDE_MARGIN, top, height)
        drawStrips(ink, foot, SIDE_MARGIN, top + height + 3, 0)
      })
    }
    yield { size: paper, draw }
  }
}
