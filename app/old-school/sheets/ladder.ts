import { ableDriver } from '../../encounter/chase'
import { WRITING_ROW, whyNoDriver } from '../../sheets/crew'
import { heading } from '../../sheets/headings'
import { type Block, columns, paragraph, share, stack } from '../../sheets/layout/blocks'
import { PENS } from '../../sheets/layout/ink'
import { type Column, type Row, ruledRows } from '../../sheets/layout/ruled-rows'
import { bold, heavy, label, type Text } from '../../sheets/layout/text'
import { count, figure, signed } from '../../text/words'
import { crossingBonus } from '../rules/attack'
import { BATTERED_MODIFIER, BLOWN_TIRE_MODIFIER } from '../rules/drive-check'
import { type Band, feetPerRound, formatBand, speedBands, speedDice, speedLimit } from '../rules/speed'
import { halfHp, isBattered } from '../rules/vehicle'
import { driverTerms, type Entry, needsAt } from './entry'
import { BAND_NAMES, driveFormula } from './phrases'

const MOST_RUNGS = 13
const STEPS = [5, 10, 20, 50, 100, 200, 500]

/** Round speeds in the band, or its top if none falls in it. */
function rungsOf({ from, to }: Band, step: number): number[] {
  const first = Math.max(1, Math.ceil(from / step))
  const rungs = Array.from({ length: Math.floor(to / step) - first + 1 }, (_, rung) => (first + rung) * step)
  return rungs.length > 0 ? rungs : [to]
}

/** The die needed in each band, above and below half hit points. The row that applies now is large and tinted. */
export function driveRows(entry: Entry, title: (battered: boolean, now: boolean) => string, size: number): Row[] {
  const { vehicle } = entry
  const half = halfHp(vehicle)
  return (half > 0 ? [vehicle.maxHp, half] : [vehicle.maxHp]).map((hp) => {
    const now = vehicle.hp > 0 && isBattered(vehicle) === (hp === half)
    const needs = speedBands(vehicle).map(({ to }) => needsAt(entry, to, hp))
    const name = title(hp === half, now)
    return {
      cells: [now ? bold(name) : name, ...needs.map((die) => (now ? heavy(die, size) : bold(die)))],
      tint: now,
    }
  })
}

const TITLES = { width: 118 }

export function speedLadder(entry: Entry, brief: boolean = false): Block {
  const { vehicle, rulings, blank } = entry
  const step = STEPS.find((mph) => Math.floor(speedLimit(vehicle) / mph) <= MOST_RUNGS) ?? 1_000
  const inBands = speedBands(vehicle).map((band) => rungsOf(band, step))
  const rungs = blank ? [inBands.flat()] : inBands
  const across = (title: string, cell: (speed: number) => Text): Row => [
    title,
    ...rungs.map((speeds) => columns(speeds.map((speed) => paragraph(cell(speed), 'center')))),
  ]
  const bySpeed = [
    across('Speed, mph', (speed) => bold(figure(speed), brief ? 9 : 10.5)),
    across('Feet per round', (speed) => figure(feetPerRound(speed))),
    across('Speed dice in a crash', (speed) => (speedDice(rulings, speed) ? `${speedDice(rulings, speed)}d6` : 'none')),
    !brief && across('AC bonus when crossing', (speed) => signed(crossingBonus(speed))),
  ]
  const layout = [
    TITLES,
    ...rungs.map(({ length }): Column => ({ width: share(Math.max(length, 1.7)), align: 'center' })),
  ]
  const options = { divider: PENS.firm, padding: brief ? 1.4 : 1.9 }
  return stack([
    heading('Speed ladder', hintFor(entry)),
    blank && blankBands(brief),
    ruledRows(layout, blank ? bySpeed : [...byBand(entry, brief), ...bySpeed], options),
  ])
}

function blankBands(brief: boolean): Block {
  const toFill = (title: string): { cells: string[]; height: number } => ({
    cells: [title, '', '', '', ''],
    height: brief ? 13 : WRITING_ROW,
  })
  const rows = [
    [
      'Speed band (modifier)',
      ...BAND_NAMES.map(({ name, modifier }) => [name.replace(/ speed| mph/, ''), label(` (${modifier})`)]),
    ],
    toFill('Up to, mph'),
    toFill('Drive d20, above half hp'),
    { ...toFill(`At half hp or fewer (${signed(BATTERED_MODIFIER)})`), under: PENS.firm },
  ]
  return ruledRows([TITLES, ...BAND_NAMES.map((): Column => ({ align: 'center' }))], rows, { divider: PENS.firm })
}

function byBand(entry: Entry, brief: boolean): Row[] {
  const { vehicle } = entry
  const half = halfHp(vehicle)
  const roll = ableDriver(entry, vehicle) ? 'Drive d20' : 'Modifier'
  const title = (battered: boolean, now: boolean): string =>
    `${roll}, ${battered ? `${figure(half)} or fewer` : `${figure(half + 1)} hp or more`}${now ? ' (now)' : ''}`
  return [
    [
      'Speed band, mph (modifier)',
      ...speedBands(vehicle).map((band) => [bold(formatBand(band)), label(` (${signed(band.modifier)})`)]),
    ],
    ...driveRows(entry, title, brief ? 11 : 14),
  ]
}

function hintFor(entry: Entry): string {
  const driver = ableDriver(entry, entry.vehicle)
  const { blownTires } = entry.vehicle
  const counted = blownTires > 0 ? `, ${count(blownTires, 'blown tire')} counted` : ''
  if (!driver) return `${entry.blank ? '' : `${whyNoDriver(entry)}: `}${driveFormula(entry.rulings)}${counted}.`
  const worse = entry.rulings.driveCheck === 'roll-under' ? 'lowers' : 'raises'
  const tire = `${blownTires > 0 ? 'further' : 'blown'} tire or other ${signed(BLOWN_TIRE_MODIFIER)}`
  return `${driver.name}: ${driverTerms(driver)}${counted}. Each ${tire} ${worse} the die needed by 1.`
}
