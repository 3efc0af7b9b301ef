import type { Vehicle } from '../encounter/cast'
import { type Chase, findById } from '../encounter/chase'
import { cueInWords, triggerInWords } from '../encounter/cues'
import { goalOf } from '../encounter/goal'
import type { Cue } from '../encounter/scenario'
import type { System } from '../encounter/system'
import { cutToWidth } from '../text/width'
import { dotted, listed } from '../text/words'
import { checkbox, pencilLines } from './boxes'
import { castEntriesOf, groupsOf } from './cast-rows'
import type { RoadBook } from './content'
import { COLUMN_GAP, continued, heading, masthead, SECTION_GAP } from './headings'
import { type Block, columns, drawing, gap, kept, type Strip, share, stack } from './layout/blocks'
import { setToFit } from './layout/flow'
import { type Ink, PENS } from './layout/ink'
import { type Column, ruledRows } from './layout/ruled-rows'
import { bold, label, type Text } from './layout/text'
import {
  FOR_GAME_MASTER,
  flowed,
  footer,
  frameOf,
  imprint,
  inGroupsOf,
  type Page,
  type PrintContext,
} from './print-context'

/** All that the game master needs to run one encounter with a pencil. */
export function roadBook(print: PrintContext, name: string, notes: string, chase: Chase): Page[] {
  const book = print.content.roadBook(chase)
  const frame = frameOf(print, footer(imprint(print, true), print.content.rulingsInBrief(chase.rulings)))
  const subtitle = dotted(`${print.system.name} road book`, FOR_GAME_MASTER.toLowerCase())
  const top = masthead(name, subtitle, [{ name: 'Goal', value: goalOf(print.system, chase).aim }, ...book.vitals], 26)
  const play = stack([
    top,
    stack(
      [book.body, roundsAndCues(print.system, chase, book), book.reminder, notes && [bold('Notes: '), notes]],
      SECTION_GAP,
    ),
  ])
  const spare = stack([pencilLines(0), gap(SECTION_GAP), counters(chase, book)])
  const onOnePage = (block: Block): Strip[] | undefined => setToFit(block, frame.width, frame.height, print.type)
  const whole = onOnePage(stack([play, spare]))
  if (whole) return [frame.page(whole)]
  // The counters are the first thing to move to a second page, since they are cut off anyway.
  const first = onOnePage(stack([play, pencilLines(0)]))
  const rest = flowed(print, frame, stack([first ? continued(name) : play, spare]), continued(name))
  return [...(first ? [first] : []), ...rest].map(frame.page)
}

/** More cues than these, or longer ones, go under the grid of rounds and not beside it. */
const MOST_CUES_BESIDE = 3
const LONGEST_CUE_BESIDE = 300

function roundsAndCues(system: System, chase: Chase, book: RoadBook): Block {
  const waiting = chase.cues.filter(({ state }) => state === 'waiting')
  if (waiting.length === 0) return roundGrid(chase, book, 10)
  const cues = stack([heading('Cues', 'tick when done'), ...waiting.map((cue) => cueBlock(system, chase, cue))], 3)
  const isShort = waiting.length <= MOST_CUES_BESIDE && waiting.every(({ text }) => text.length <= LONGEST_CUE_BESIDE)
  if (!isShort || groupsOf(chase, () => 0).length > 12) return stack([roundGrid(chase, book, 10), cues], SECTION_GAP)
  return columns([roundGrid(chase, book, 8), cues], { widths: [share(1.7), share()], between: COLUMN_GAP })
}

/** A box for each vehicle or gang in each round, from the one that the chase is in. */
function roundGrid(chase: Chase, { rounds, start }: RoadBook, length: number): Block {
  const last = chase.ending.rounds
  const numbers = Array.from({ length }, (_, index) => chase.round + index)
  const titles = numbers.map(
    (round): Column => ({ title: round === last ? bold(`${round}, last`) : String(round), align: 'center' }),
  )
  const startOf = (vehicle: Vehicle): Text =>
    findById(chase.vehicles, vehicle.id) ? start(vehicle.id) : label('by cue')
  const rows = groupsOf(chase, () => 0).map(({ name, members }) => {
    const starts = new Map(members.map(({ vehicle }) => [JSON.stringify(startOf(vehicle)), startOf(vehicle)]))
    return [bold(name), stack([...starts.values()].slice(0, 3)), ...numbers.map(() => '')]
  })
  return stack([
    heading('Round by round', rounds),
    ruledRows([{ width: 66 }, { title: 'Start', width: 36 }, ...titles], rows, { height: 15.5, divider: PENS.hair }),
  ])
}

function cueBlock(system: System, chase: Chase, cue: Cue): Block {
  const { text, effects } = cueInWords(system, chase, cue)
  const gangs = chase.gangs.filter(({ id }) =>
    chase.waiting.vehicles.some((one) => one.gang === id && cue.arrive.includes(one.id)),
  )
  const title = dotted(triggerInWords(chase, cue), listed(gangs.map(({ name }) => name)))
  return stack([kept(checkbox(bold(title))), text && `“${text}”`, effects.length > 0 && label(effects.join(' '))])
}

const COUNTERS_ACROSS = 8
const COUNTER_HEIGHT = 41

/** To cut out, and move along the route or a table top. */
function counters(chase: Chase, { tokens }: RoadBook): Block {
  type Draw = (ink: Ink, x: number, y: number) => void
  const vehicles = castEntriesOf(chase).map(({ vehicle: { name, silhouette, colour } }): [string, Draw] => [
    name,
    (ink, x, y) => ink.silhouette(silhouette, x, y, 52, 'right', colour),
  ])
  const signs = tokens.map(({ name, shapes }): [string, Draw] => [
    name,
    (ink, x, y) => ink.shapes(shapes, { x, y }, 0.75),
  ])
  const rows = [...inGroupsOf(COUNTERS_ACROSS, [...vehicles, ...signs])].map((row) =>
    drawing(COUNTER_HEIGHT, (ink, left, y, width) => {
      const pitch = width / COUNTERS_ACROSS
      for (const [place, [name, draw]] of row.entries()) {
        const x = left + place * pitch
        ink.box(PENS.cut, x, y, pitch, COUNTER_HEIGHT)
        draw(ink, x + pitch / 2, y + 16)
        ink.write(bold(counterName(name, pitch - 3), 8), x + pitch / 2, y + COUNTER_HEIGHT - 6.5)
      }
    }),
  )
  return stack([kept(stack([label('Counters, to cut out'), gap(2)])), ...rows])
}

/** A name that is cut short keeps its number. */
function counterName(name: string, width: number): string {
  const [number = ''] = / \d{1,3}$/.exec(name) ?? []
  return cutToWidth(name.slice(0, name.length - number.length), 8, width - 4.5 * number.length) + number
}
