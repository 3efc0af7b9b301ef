import { capitalised, spelledOut } from '../text/words'
import { pencilLines } from './boxes'
import type { Entry } from './content'
import { COLUMN_GAP, continued, heading, masthead, SECTION_GAP } from './headings'
import { type Block, columns, gap, share, stack } from './layout/blocks'
import { setToFit } from './layout/flow'
import { joined, type Text } from './layout/text'
import { flowed, footer, frameOf, imprint, type Page, type PrintContext } from './print-context'
import { type Service, serviceRecord } from './service'

export const MOST_SERVICE_LINES = 6
const FEWEST_SERVICE_LINES = 3

/** The width of a sheet's right-hand column. */
export const SIDE_COLUMN = 158

/** Notes longer than this never fit the corner of a sheet, so it is not tried. */
const CORNER_NOTES_LENGTH = 1_200

function kindOf({ vehicle }: Entry): string {
  return vehicle.description || capitalised(spelledOut(vehicle.silhouette))
}

export function sheetMasthead(print: PrintContext, entry: Entry, size?: number): Block {
  const subtitle = joined([!entry.blank && kindOf(entry), `${print.system.name} vehicle record`], ' · ')
  const vitals = print.content.vitals(entry).map(({ name, value }) => ({ name, value: entry.blank ? '' : value }))
  return masthead(entry.blank ? null : entry.vehicle.name, subtitle, vitals, size, entry.vehicle.picture)
}

/** One page for a usual vehicle. `service` is null to leave the service record out. */
export function recordSheet(print: PrintContext, entry: Entry, service: Service | null): Page[] {
  const { content } = print
  const { name, notes } = entry.vehicle
  const frame = frameOf(print, footer(imprint(print, notes !== ''), content.rulingsInBrief(entry.rulings)))
  const top = stack([sheetMasthead(print, entry), content.recordSheet(entry), gap(SECTION_GAP)])
  const weapons = content.weapons(entry)
  const history = (lines: number): Block => stack([weapons, service && serviceRecord(service, lines)], SECTION_GAP)
  const onOnePage = (corner: Text): Page | undefined => {
    const long = service !== null && service.entries.length > FEWEST_SERVICE_LINES
    for (const lines of long ? [MOST_SERVICE_LINES, FEWEST_SERVICE_LINES] : [FEWEST_SERVICE_LINES]) {
      const parts = [stack([history(lines), pencilLines(0)]), notesSection(corner, 1)]
      const bottom = columns(parts, { widths: [share(), SIDE_COLUMN], between: COLUMN_GAP })
      // A longer service record is not worth smaller type.
      const least = lines === MOST_SERVICE_LINES ? 8.5 : 0
      const strips = setToFit(stack([top, bottom]), frame.width, frame.height, print.type, least)
      if (strips) return frame.page(strips)
    }
    return undefined
  }
  const pagesOf = (block: Block): Page[] => flowed(print, frame, block, continued(name)).map(frame.page)

  const whole = notes.length <= CORNER_NOTES_LENGTH && onOnePage(notes)
  if (whole) return [whole]
  const first = notes && onOnePage('On the next page.')
  if (first) return [first, ...pagesOf(stack([continued(name), notesSection(notes, 0)]))]
  return pagesOf(stack([top, history(MOST_SERVICE_LINES), gap(SECTION_GAP), notesSection(notes, notes ? 0 : 2)]))
}

export function notesSection(notes: Text, lines: number): Block {
  return stack([heading('Notes'), notes && stack([gap(3), notes]), pencilLines(lines)])
}
