import { totalOf } from '../../dice/modifiers'
import { ableDriver } from '../../encounter/chase'
import { boxedSum, checkbox } from '../../sheets/boxes'
import type { Vital } from '../../sheets/content'
import { blankLine, COLUMN_GAP, heading, SECTION_GAP, section } from '../../sheets/headings'
import { type Block, columns, drawing, gap, paragraph, share, sized, stack } from '../../sheets/layout/blocks'
import { PENS } from '../../sheets/layout/ink'
import { type Column, ruledRows } from '../../sheets/layout/ruled-rows'
import { BLACK, bold, heavy, joined, label, rich, styled, type Text } from '../../sheets/layout/text'
import { SIDE_COLUMN } from '../../sheets/record-sheet'
import { capitalised, figure, fraction, signed } from '../../text/words'
import { armorFraction, MULTIPLIERS } from '../rules/armor'
import { MOVING_TIRE_MODIFIER, TIRE_AC, vehicleDefence } from '../rules/attack'
import { SKID_RECOVERY, SPIN_RECOVERY } from '../rules/control'
import { BATTERED_MODIFIER, BLOWN_TIRE_MODIFIER } from '../rules/drive-check'
import { PUSHED_MOVES_PER_ROLL } from '../rules/motor'
import { formatBand, ROLL_EXTRA_DICE, speedBands, topSpeed } from '../rules/speed'
import { TIRE_HP, tireCountOf } from '../rules/tires'
import { halfHp } from '../rules/vehicle'
import { RATINGS, type Rating } from '../rulings'
import { crewTable, weapons } from './crew'
import type { Entry } from './entry'
import { hpBoxes, hpGrid } from './hit-points'
import { speedLadder } from './ladder'
import * as phrases from './phrases'
import { tireDiagram } from './tires'

export function vitals({ vehicle }: Entry): Vital[] {
  return [
    { name: vehicle.motorDamaged ? 'Top speed now' : 'Top speed', value: `${figure(topSpeed(vehicle))} mph` },
    { name: 'Armor', value: capitalised(vehicle.armor) },
    { name: 'Cover', value: phrases.COVER_NAMES[vehicle.cover] },
    { name: 'Seat belts', value: vehicle.seatBelts ? 'Yes' : 'No' },
    { name: 'Airbags', value: vehicle.airbags ? 'Yes' : 'No' },
  ]
}

export function recordSheet(entry: Entry): Block {
  const defences = stack([armorClass(entry, crossingNote(entry)), armor(entry)], 6)
  return stack(
    [
      columns([tires(entry), hitPoints(entry), defences], { widths: [162, share(), SIDE_COLUMN], between: COLUMN_GAP }),
      speedLadder(entry),
      columns([losingControl(entry), motor(entry)], { widths: [share(), SIDE_COLUMN], between: COLUMN_GAP }),
      crewTable(entry),
    ],
    SECTION_GAP,
  )
}

export function halfSheet(entry: Entry): Block {
  const { vehicle } = entry
  const top = [
    stack([tiresHeading(entry), sized(54, 18, (height) => tireDiagram(vehicle, height))]),
    section(
      'Hit points',
      entry.blank ? 'of _____' : [hpNow(entry, 10), stateOf(entry), scaleNote(entry, ', ')],
      sized(52, 20, (height) => hpGrid(entry, height)),
    ),
    stack([armorClass(entry, ''), motorTrack(entry, 12), checkbox('Motor damaged', vehicle.motorDamaged)], 2),
  ]
  const { skid, spin, roll } = phrases.MISSES
  const mishaps = rich`<b>Missed by ${skid}:</b> skid, then check at ${signed(SKID_RECOVERY.value)} or stop. <b>${spin}:</b> spin, then check at ${signed(SPIN_RECOVERY.value)} or stop. <b>${roll}:</b> roll ${phrases.FAST}, for speed dice + ${ROLL_EXTRA_DICE}d6; otherwise spin.`
  return stack(
    [
      columns(top, { widths: [140, share(), SIDE_COLUMN], between: COLUMN_GAP }),
      stack([speedLadder(entry, true), mishaps], 2),
      crewTable(entry, true),
      weapons(entry, true),
    ],
    5,
  )
}

function tiresHeading({ vehicle, blank }: Entry): Block {
  if (tireCountOf(vehicle) === 0) return heading('Seats', 'no tires to shoot')
  return heading(
    'Tires',
    blank ? `${TIRE_HP.car} hp each; heavy, ${TIRE_HP.heavy}` : `${TIRE_HP[vehicle.tires]} hp each`,
  )
}

function tires(entry: Entry): Block {
  const blown = rich`<b>Blown:</b> ${signed(BLOWN_TIRE_MODIFIER)} each on every check. Check or wreck at once, then at the start of each move.`
  const diagram = sized(110, 48, (height) => tireDiagram(entry.vehicle, height))
  return stack([tiresHeading(entry), diagram, tireCountOf(entry.vehicle) > 0 && blown])
}

export function hpNow({ vehicle }: Entry, size: number): Text {
  return [styled(heavy(figure(vehicle.hp), size), { color: BLACK }), ` of ${figure(vehicle.maxHp)}`]
}

function stateOf({ vehicle }: Entry): string {
  return (vehicle.hp === 0 ? ', disabled' : '') + (vehicle.overturned ? ', overturned' : '')
}

function scaleNote({ vehicle }: Entry, before: string): string {
  const { each } = hpBoxes(vehicle.maxHp)
  return each > 1 ? `${before}${figure(each)} a box` : ''
}

function hitPoints(entry: Entry): Block {
  const { vehicle, blank, rulings } = entry
  const now = blank
    ? heavy(' ', 20)
    : styled([hpNow(entry, vehicle.maxHp > 9_999 ? 13 : 20), stateOf(entry)], { size: 10 })
  const worse = `Drive checks are at ${signed(BATTERED_MODIFIER)}. At 0 it is disabled.`
  const injury = [
    phrases.crashShare(rulings, 'the vehicle'),
    (blank || vehicle.seatBelts) && `a belt leaves ${phrases.RESTRAINT}`,
    (blank || vehicle.airbags) && `an airbag leaves ${phrases.RESTRAINT}`,
    'a Death save halves that.',
  ]
  return section(
    'Hit points',
    `strike from the top${scaleNote(entry, ', ')}`,
    columns([now, paragraph(label(blank ? 'max' : 'now'), 'right'), blankLine(21)], {
      widths: [share(), 16, 44],
      between: 3,
    }),
    sized(72, 26, (height) => hpGrid(entry, height)),
    blank
      ? rich`<b>Draw a line half-way.</b> At half or fewer, ${worse}`
      : rich`<b>The heavy line is half-way.</b> At ${figure(halfHp(vehicle))} hp or fewer, ${worse}`,
    rich`<b>Crew in a crash</b> take ${joined(injury, '; ')}`,
  )
}

function crossingNote({ vehicle }: Entry): Text {
  const tire = rich` <b>Tires:</b> AC ${TIRE_AC}, and the attack is at ${signed(MOVING_TIRE_MODIFIER)} while moving.`
  return rich`<b>Crossing</b> the shooter’s path: add the bonus on the speed ladder.${tireCountOf(vehicle) > 0 ? tire : ''}`
}

function armorClass(entry: Entry, note: Text): Block {
  const { vehicle, blank } = entry
  const total = totalOf(vehicleDefence(entry, vehicle, false))
  const shown = (value: number): string => (blank ? '' : figure(value))
  const addends = [
    { value: shown(vehicle.ac), name: 'vehicle' },
    { value: shown(total - vehicle.ac), name: 'driver’s Dex' },
  ]
  const hint = blank ? '' : ableDriver(entry, vehicle) ? 'with this driver' : 'with no able driver'
  return stack([
    heading('Armor class', hint),
    gap(6),
    boxedSum(addends, { value: shown(total), name: 'AC' }),
    gap(2),
    note,
  ])
}

export const RATING_COLUMNS = RATINGS.map(
  (rating): Column => ({ title: phrases.RATING_TITLES[rating], width: 21, align: 'center' }),
)

function armor({ vehicle, rulings, blank }: Entry): Block {
  const own = vehicle.armor
  const row = (title: string, times: (other: Rating) => number): string[] => [
    title,
    ...RATINGS.map((other) => (blank ? '' : fraction(times(other)))),
  ]
  const rows = [
    row('Shot: takes', (other) => armorFraction(rulings, own, other)),
    row('Crash: takes', (other) => MULTIPLIERS[other] * armorFraction(rulings, own, other)),
    row('Crash: deals', (other) => MULTIPLIERS[own] * armorFraction(rulings, other, own)),
  ]
  return stack([
    heading(blank ? 'Armor' : own === 'none' ? 'No armor' : `${own} armor`, '× the damage roll'),
    ruledRows([{ title: 'Against' }, ...RATING_COLUMNS], rows),
    gap(2.5),
    label(rulings.objectsMultiply ? phrases.MATERIALS_NOTE : 'Against an obstacle, take it as a shot.'),
  ])
}

function losingControl({ rulings }: Entry): Block {
  const { MISSES, FAST } = phrases
  const row = (miss: string, name: string, text: string): Text[] => [bold(miss, 9.5), bold(name, 9.5), text]
  return stack([
    heading('Losing control', 'Read how far the d20 missed. Missed an obstacle? Hit it first, then read here.'),
    ruledRows(
      [{ width: 27 }, { width: 21 }, {}],
      [
        row(MISSES.skid, 'Skid', phrases.SKID),
        row(MISSES.spin, 'Spin', phrases.SPIN),
        row(
          MISSES.roll,
          'Roll',
          `${capitalised(FAST)}; otherwise spin. ${phrases.ROLL} ${phrases.rolloverRule(rulings)}`,
        ),
        row('Wreck', '', phrases.wreckRule(rulings)),
      ],
    ),
  ])
}

function motorTrack({ vehicle }: Entry, size: number): Block {
  // Only a vehicle in a running chase has pushed its motor.
  const pushed = 'pushedMoves' in vehicle ? Number(vehicle.pushedMoves) : 0
  return drawing(size + 1, (ink, x, y, width) => {
    for (let move = 1; move <= PUSHED_MOVES_PER_ROLL; move++) {
      const left = x + (move - 1) * (size + 3.5)
      ink.box(move === PUSHED_MOVES_PER_ROLL ? PENS.thick : PENS.thin, left, y, size)
      if (move <= pushed) ink.line(PENS.firm, left, y + size, size, -size)
      ink.write(label(String(move)), left + size / 2, y + size / 2)
    }
    ink.write(
      bold(size < 16 ? 'pushed → roll 1d6' : '→ roll 1d6', size < 16 ? 8.5 : 10),
      x + width,
      y + size / 2,
      'right',
    )
  })
}

function motor(entry: Entry): Block {
  const { vehicle, blank, rulings } = entry
  const pushing = speedBands(vehicle).at(-1)

  return section(
    'Pushing the motor',
    !blank && pushing ? `${formatBand(pushing)} mph` : '',
    stack([gap(6), motorTrack(entry, 18)]),
    ['Tick each pushed move. ', phrases.motorRule(rulings), ' Then start over.'],
    checkbox(rich`<b>Motor damaged:</b> ${damagedMotor(entry)}`, vehicle.motorDamaged),
  )
}

function damagedMotor({ vehicle, blank }: Entry): string {
  if (blank) return 'top speed is halved, and the bands follow it.'
  if (vehicle.motorDamaged) return `the ladder shows it. Repaired, top speed is ${figure(vehicle.maxSpeed)}.`
  const damaged = { ...vehicle, motorDamaged: true }
  return `top speed ${figure(topSpeed(damaged))}. Bands are ${speedBands(damaged).map(formatBand).join(', ')}.`
}
