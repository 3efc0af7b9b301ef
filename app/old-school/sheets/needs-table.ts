import { findById } from '../../encounter/chase'
import { type CastEntry, type Group, groupsOf } from '../../sheets/cast-rows'
import { NO_ROLL } from '../../sheets/crew'
import { centredDown, heading } from '../../sheets/headings'
import { type Block, columns, drawing, paragraph, share, stack } from '../../sheets/layout/blocks'
import { PENS } from '../../sheets/layout/ink'
import { type Column, type Row, ruledRows } from '../../sheets/layout/ruled-rows'
import { bold, label, type Text } from '../../sheets/layout/text'
import { inGroupsOf } from '../../sheets/print-context'
import { cutToWidth } from '../../text/width'
import { count, feet, figure, listed, signed } from '../../text/words'
import type { Impact } from '../commands'
import { pendingCheckOf } from '../outlook'
import { obstacleNote, signKindOf } from '../route/course'
import { signShapes } from '../route/shapes'
import { TERRAIN_MODIFIERS } from '../rules/attack'
import { impactWith } from '../rules/collision'
import { BATTERED_MODIFIER, BLOWN_TIRE_MODIFIER } from '../rules/drive-check'
import { demandOf } from '../rules/hazards'
import { spotOf, startOf } from '../rules/position'
import { RAM_BONUS } from '../rules/ram'
import { speedDice, speedLimit } from '../rules/speed'
import type { Car, Chase, Obstacle, Surface } from '../schema'

/** The columns of figures that fit across a page, and how many of them one driver may have. */
const MOST_COLUMNS = 24
const [FEWEST_SPEEDS, MOST_SPEEDS] = [4, 6]
const CELL = 13

const CRASH = '×'
const COLLISIONS: Record<Impact, string> = {
  rear: 'rear-end',
  't-bone': 'T-bone',
  'head-on': 'head-on',
  sideswipe: 'sideswipe',
}

/**
 * What the driver's d20 needs at an obstacle, or for a plain check on the open road. Lasting effects are left out,
 * since they will have ended by then.
 */
export function needsCell(
  chase: Chase,
  { vehicle, people }: CastEntry<Chase>,
  speed: number,
  obstacle?: Obstacle,
): string {
  const car = { ...vehicle, effects: [] }
  const isMet = !obstacle || (!car.flying && obstacle.speed < speed)
  const demand = !isMet ? 'nothing' : obstacle ? demandOf(obstacle, car, speed) : []
  if (demand === 'crash') return CRASH
  const road = {
    ...chase,
    people: people.map((person) => ({ ...person, effects: [] })),
    ...(!obstacle && { stretches: [] }),
  }
  const spot = obstacle ? spotOf(chase, obstacle) : { position: 0, fork: null }
  const test = demand === 'nothing' ? null : pendingCheckOf(road, car, speed, demand, spot)
  return test ? figure(Math.max(chase.rulings.driveCheck === 'roll-under' ? 0 : 1, test.needs)) : NO_ROLL
}

/** Round speeds from a safe corner's to the vehicle's limit, with the one that it starts at among them. */
function speedsOf(car: Car, most: number): number[] {
  const top = Math.floor(speedLimit(car) / 10) * 10
  const least = Math.max(10, Math.min(30, top - 10 * (most - 1)))
  const even = Array.from(
    { length: most },
    (_, step) => Math.round((least + ((top - least) * step) / (most - 1)) / 10) * 10,
  )
  const [nearest] = even.toSorted((one, other) => Math.abs(one - car.speed) - Math.abs(other - car.speed))
  return [...new Set(even.map((speed) => (speed === nearest && car.speed > 0 ? car.speed : speed)))]
}

/** Each thing on the route against each driver's speeds. */
export function needsTable(chase: Chase): Block {
  const groups = groupsOf(chase, (member) => {
    const { maxSpeed, motorDamaged, flying } = member.vehicle
    const cells = [undefined, ...chase.obstacles].map((obstacle) =>
      needsCell(chase, member, 10 * FEWEST_SPEEDS, obstacle),
    )
    return [maxSpeed, motorDamaged, flying, cells]
  })
  const tables = Math.ceil(groups.length / (MOST_COLUMNS / FEWEST_SPEEDS))
  const across = Math.ceil(groups.length / tables)
  const speeds = Math.min(MOST_SPEEDS, Math.floor(MOST_COLUMNS / across))
  const [most, worse] = chase.rulings.driveCheck === 'roll-under' ? ['at most', 'Take off'] : ['at least', 'Add']
  const hint = `${most}, on a d20, by mph. ${worse} ${-BATTERED_MODIFIER} on falling to half hp, and ${-BLOWN_TIRE_MODIFIER} as each tire blows. ${CRASH} is a crash; ${NO_ROLL} is no check.`
  const parts = [...inGroupsOf(across, groups)].map((some, index) => table(chase, some, speeds, index === 0))
  return stack([heading('What each driver needs', hint), stack(parts, 5)])
}

function table(chase: Chase, groups: readonly Group<Chase>[], most: number, withSections: boolean): Block {
  const width = most * CELL
  const across = (group: Group<Chase>, cell: (speed: number) => Text): Block =>
    drawing(10, (ink, x, y) => {
      const { vehicle } = group.lead
      for (const [place, speed] of speedsOf(vehicle, most).entries()) {
        ink.write(speed === vehicle.speed ? bold(cell(speed), 8.5) : cell(speed), x + (place + 0.5) * CELL, y + 5)
      }
    })
  const figures = (obstacle?: Obstacle): Block[] =>
    groups.map((group) => centredDown(across(group, (speed) => needsCell(chase, group.lead, speed, obstacle))))
  const layout: Column[] = [
    { title: stack([' ', paragraph(label('At ft'), 'right')]), width: 27, align: 'right' },
    { title: stack([paragraph(label('bold is the starting speed'), 'right'), label('What, and on a miss')]) },
    ...groups.map((group) => ({
      title: stack([
        paragraph(bold(cutToWidth(group.name, 8.5, width)), 'center'),
        across(group, (speed) => label(String(speed))),
      ]),
      width,
    })),
  ]
  const things = chase.obstacles.map((obstacle) => {
    const { position } = spotOf(chase, obstacle)
    const fork = findById(chase.forks, obstacle.fork)
    const sign = drawing(13, (ink, x, y) =>
      ink.shapes(signShapes(signKindOf(obstacle), 'ink', obstacle.secret), { x: x + 7, y: y + 6.5 }, 0.48),
    )
    const terms = [fork && 'on the fork', obstacleNote(obstacle)].filter(Boolean).join(' · ')
    const what = [bold(obstacle.name), label(` ${terms && `${terms}; `}${missOf(chase, obstacle)}`)]
    const row = [
      centredDown(paragraph(bold(figure(position)), 'right')),
      columns([sign, centredDown(paragraph(what))], { widths: [14, share()], between: 3 }),
      ...figures(obstacle),
    ]
    // What lies on a fork is listed right under it.
    return { order: fork ? fork.from + 0.5 : position, row }
  })
  const rows = [...things, ...(withSections ? sections(chase) : [])].sort((one, other) => one.order - other.order)
  const plain = ['', [bold('Plain check'), label(` a ram is at ${signed(RAM_BONUS.value)}`)], ...figures()]
  return ruledRows(layout, [plain, ...rows.map(({ row }) => row)], {
    padding: 1.4,
    divider: PENS.hair,
    underTitles: PENS.thin,
  })
}

function missOf({ rulings }: Chase, obstacle: Obstacle): string {
  if (obstacle.kind === 'spikes') return 'blow a tire'
  if (obstacle.kind === 'jump') return `lose control; ${CRASH} is ${speedDice(rulings, obstacle.minSpeed)}d6`
  if (obstacle.kind !== 'solid') return 'lose control'
  return `${obstacle.pedestrians ? 'hit them' : COLLISIONS[impactWith(obstacle)]}, lose control`
}

export function surfaceInWords({ road, terrain }: Surface): string {
  const shots = TERRAIN_MODIFIERS[terrain]
  return [road !== 0 && `checks ${signed(road)}`, shots !== 0 && `shots ${signed(shots)}`].filter(Boolean).join(', ')
}

/** The rows that say where forks and stretches begin, and where the chase ends. */
function sections({ forks, stretches, obstacles, ending }: Chase): { order: number; row: Row }[] {
  const band = (
    position: number,
    name: string,
    words: Text,
    order: number = position,
  ): { order: number; row: Row } => ({
    order,
    row: { cells: [bold(figure(position)), [bold(name), words]], tint: true },
  })
  const turnoffs = forks.map((fork) => {
    const missed = obstacles.filter(
      ({ fork: road, position }) => road === null && fork.from < position && position < fork.to,
    )
    const names = missed.length > 4 ? count(missed.length, 'obstacle') : listed(missed.map(({ name }) => name))
    const surface = surfaceInWords(fork)
    const words = [
      ` leaves: ${feet(fork.length)} long, and rejoins at ${figure(fork.to)}${surface && `; ${surface}`}. On it, count on from `,
      bold(figure(startOf(fork))),
      names ? `. It misses ${names}.` : '.',
    ]
    return band(fork.from, fork.name, words, fork.from + 0.25)
  })
  return [
    ...turnoffs,
    ...stretches.map((one) =>
      band(one.from, one.name, `, up to ${figure(one.to)}: ${surfaceInWords(one) || 'a plain road'}.`, one.from - 0.25),
    ),
    ...(ending.finish === null
      ? []
      : [band(ending.finish, 'The finish', ending.finishName ? `: ${ending.finishName}.` : '.', ending.finish + 0.75)]),
  ]
}
