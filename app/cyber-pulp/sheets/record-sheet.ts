import { ableDriver } from '../../encounter/chase'
import { boxedSum, checkbox, checkboxes } from '../../sheets/boxes'
import { caseRows, numberRows } from '../../sheets/card-parts'
import type { Vital } from '../../sheets/content'
import { whyNoDriver } from '../../sheets/crew'
import { drawVehicle } from '../../sheets/diagram'
import { COLUMN_GAP, heading, SECTION_GAP, section } from '../../sheets/headings'
import { type Block, columns, drawing, gap, share, stack } from '../../sheets/layout/blocks'
import { type Row, ruledRows } from '../../sheets/layout/ruled-rows'
import { bold, heavy, label, rich, type Text } from '../../sheets/layout/text'
import { SIDE_COLUMN } from '../../sheets/record-sheet'
import { capitalised, figure, spelledOut, term } from '../../text/words'
import { MOUNT_FLOOR, MOVING_FLOOR } from '../rules/shot'
import { BASE_AC, movingAc, skillOf, trainingOf } from '../rules/skill'
import { type Build, isMount, KIND_TRAITS } from '../rules/vehicle'
import type { Status, WeaponClass } from '../schema'
import { crewTable, weapons } from './crew'
import { driverChecks, driverTerms, type Entry } from './entry'
import * as phrases from './phrases'

export function vitals(entry: Entry): Vital[] {
  const { vehicle } = entry
  const driver = ableDriver(entry, vehicle)
  return [
    { name: 'Top speed', value: `${figure(vehicle.maxSpeed)} mph` },
    { name: 'Kind', value: capitalised(spelledOut(vehicle.kind)) },
    { name: 'Initiative', value: driver ? `d20${term(skillOf(driver, vehicle.kind))}` : 'None' },
    ...(driver || entry.blank ? [{ name: 'Driver', value: driver ? capitalised(trainingOf(driver)) : '' }] : []),
  ]
}

export function recordSheet(entry: Entry): Block {
  const top = [
    stack([heading('Seats'), picture(entry, 150), gap(3), status(entry)]),
    stack([whenHit(entry), crash(entry)], SECTION_GAP),
    stack([armorClass(entry), floors(entry)], SECTION_GAP),
  ]
  return stack(
    [
      columns(top, { widths: [140, share(), SIDE_COLUMN], between: COLUMN_GAP }),
      checksTable(entry),
      theChase(entry),
      crewTable(entry),
    ],
    SECTION_GAP,
  )
}

export function halfSheet(entry: Entry): Block {
  const [failure, fate] = isMount(entry.vehicle)
    ? ['Thrown:', phrases.THROWN]
    : ['A crash that is not softened:', entry.vehicle.kind === 'aircraft' ? phrases.FALL : phrases.LAND_SAVE]
  const checks = stack([heading('Driver checks', 'd20 needed'), checkValues(entry, '')])
  const top = [checks, stack([whenHit(entry), status(entry)], 5), stack([armorClass(entry), sideways(entry)], 3)]
  return stack(
    [
      columns(top, { widths: [176, share(), 140], between: COLUMN_GAP }),
      rich`<b>${failure}</b> ${fate} <b>${phrases.xpPrice(entry.rulings)}</b> to survive.`,
      crewTable(entry, true),
      weapons(entry, true),
    ],
    6,
  )
}

export function checkValues(entry: Entry, title: string): Block {
  return numberRows(
    title,
    driverChecks(entry).map(({ when, dc, die }) => [when, die || `DC\u00a0${dc}`]),
  )
}

function picture({ vehicle }: Entry, height: number): Block {
  return drawing(height, (ink, x, y, width) => drawVehicle(ink, vehicle, x + width / 2, y + height / 2, height))
}

function sideways({ vehicle }: Entry): Block {
  return drawing(46, (ink, x, y, width) => ink.silhouette(vehicle.silhouette, x + width / 2, y + 23, 86, 'right'))
}

export function status({ vehicle: { status: now } }: { vehicle: { status: Status } }): Block {
  const boxes = ['stopped', now === 'escaped' ? 'escaped' : 'hidden', 'crashed']
  return checkboxes(boxes.map((state) => [capitalised(state), state === now]))
}

function armorClass(entry: Entry): Block {
  const { vehicle, blank } = entry
  const driver = ableDriver(entry, vehicle)
  const ac = movingAc(driver, vehicle.kind)
  const addends = [
    { value: figure(BASE_AC), name: 'standing' },
    { value: blank ? '' : figure(ac - BASE_AC), name: 'skill' },
  ]
  const hint = blank ? '' : driver ? 'with this driver' : 'no able driver'
  return stack([
    heading('Armor class', hint),
    gap(6),
    boxedSum(addends, { value: blank ? '' : figure(ac), name: 'moving' }),
  ])
}

const AIMING: Record<Build, { aimed: string; note: string }> = {
  ordinary: {
    aimed: 'An occupant or a spot',
    note: 'An occupant is hit against their own AC. If the driver falls, a moving vehicle crashes.',
  },
  mount: {
    aimed: 'A rider or a spot',
    note: 'A rider who is hit rides on with skill 0, untrained. A miss may still hit the mount.',
  },
  armor: { aimed: 'A chosen spot', note: 'Those inside cannot be aimed at.' },
}

function floors({ vehicle, rulings }: Entry): Block {
  const mount = isMount(vehicle)
  const { aimed, note } = AIMING[KIND_TRAITS[vehicle.kind].build]
  return section(
    'To hit it',
    'besides the AC',
    ruledRows(
      [{}, { width: 46, align: 'right' }],
      [
        [mount ? 'From anywhere' : 'Moving at moving', bold(`natural ${mount ? MOUNT_FLOOR : MOVING_FLOOR}`)],
        [aimed, bold(phrases.calledShot(rulings))],
      ],
    ),
    note,
  )
}

function whenHit({ vehicle, rulings, blank }: Entry): Block {
  const row = (name: string, by: WeaponClass): [Text, Text] => [name, phrases.hitInWords(rulings, vehicle.kind, by)]
  return stack([
    heading('When it is hit', blank ? 'a car or aircraft, moving' : 'while moving'),
    caseRows(50, [row('Small arms', 'small-arms'), row('Explosive', 'explosive'), row('High energy', 'high-energy')]),
    gap(2),
    label('Melee is as small arms, cannon as high energy.'),
  ])
}

function crash({ vehicle, rulings, blank }: Entry): Block {
  const rows: ([Text, Text] | false)[] = isMount(vehicle)
    ? [['Riders', phrases.THROWN]]
    : [
        ['Pass', 'All who are able: stunned for a round.'],
        ['Fail', phrases.LAND_SAVE],
        (blank || vehicle.kind === 'aircraft') && ['Flying', phrases.FALL],
      ]
  return stack([
    heading('Crash', isMount(vehicle) ? 'no Driver check' : 'a total loss; the driver checks'),
    caseRows(28, rows),
    gap(2.5),
    rich`<b>${phrases.xpPrice(rulings)}</b> to survive, as if the save had passed.`,
  ])
}

function checksTable(entry: Entry): Block {
  const driver = ableDriver(entry, entry.vehicle)
  const rows = driverChecks(entry).map(
    ({ when, dc, die, pass, fail }): Row => [
      when,
      String(dc),
      die === 'no' ? label('cannot') : heavy(die || ' ', 12),
      pass,
      fail,
    ],
  )
  return stack([
    heading(
      'Driver checks',
      driver
        ? `${driver.name}: ${driverTerms(driver, entry.vehicle)}.`
        : `${entry.blank ? '' : `${whyNoDriver(entry)}: `}d20 + skill must reach the DC.`,
    ),
    ruledRows(
      [
        { title: 'To', width: share(1.4) },
        { title: 'DC', width: 30, align: 'center' },
        { title: 'd20 needs', width: 70, align: 'center' },
        { title: 'Pass' },
        { title: 'Fail' },
      ],
      rows,
      { padding: 1.4 },
    ),
  ])
}

function theChase({ rulings }: Entry): Block {
  const steps = [
    rich`<b>1 Initiative.</b> Each moving vehicle’s driver rolls d20 + skill. Those who tie roll again. Evading and blocking come before gunfire.`,
    rich`<b>2 Evade,</b> if ahead of every moving pursuer. Next round ${phrases.search(rulings)}; if nobody passes, you have escaped.`,
    stack(
      [
        rich`<b>Or block,</b> if professional and ahead of the quarry. Once a chase, for all pursuers.`,
        checkbox('Block spent'),
      ],
      1,
    ),
  ]
  return stack([heading('The chase', 'each round'), columns(steps, { between: COLUMN_GAP })], 3)
}
