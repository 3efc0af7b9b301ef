import type { Vehicle } from '../encounter/cast'
import type { Chase } from '../encounter/chase'
import { continued, heading, masthead, SECTION_GAP } from './headings'
import { type Block, stack } from './layout/blocks'
import { PENS } from './layout/ink'
import { type Column, ruledRows } from './layout/ruled-rows'
import { bold, type Text } from './layout/text'
import { fittedOrFlowed, footer, frameOf, imprint, type Page, type PrintContext } from './print-context'
import { notesSection } from './record-sheet'

const ROUNDS = 10

/** A box for each vehicle in each round. */
export function roundTracker<V extends Vehicle>(
  hint: string,
  vehicles: readonly V[],
  start: (vehicle: V) => Text,
): Block {
  const rounds = Array.from({ length: ROUNDS }, (_, round): Column => ({ title: String(round + 1), align: 'center' }))
  const rows = vehicles.map((vehicle) => [bold(vehicle.name), start(vehicle), ...rounds.map(() => '')])
  return stack([
    heading('Round by round', hint),
    ruledRows([{ title: 'Vehicle', width: 84 }, { title: 'Start', width: 46, align: 'center' }, ...rounds], rows, {
      height: 27,
      divider: PENS.hair,
    }),
  ])
}

/** All that the game master needs to run one encounter with a pencil. */
export function worksheet(print: PrintContext, name: string, notes: string, chase: Chase): Page[] {
  const { terms, body } = print.content.worksheet(chase)
  const frame = frameOf(print, footer(imprint(print), print.content.rulingsInBrief(chase.rulings)))
  const vitals = [
    { name: 'Vehicles', value: String(chase.vehicles.length) },
    { name: 'People', value: String(chase.people.length) },
    { name: 'Played on', value: '' },
  ]
  const top = masthead(name, [`${print.system.name} chase worksheet · `, terms], vitals, 26)
  const block = stack([top, stack([body, notesSection(notes, notes ? 0 : 2)], SECTION_GAP)])
  return fittedOrFlowed(print, frame, block, continued(name)).map(frame.page)
}
