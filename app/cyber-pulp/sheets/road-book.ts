import { isAble, isDead } from '../../encounter/cast'
import { ableDriver, vehicleOf } from '../../encounter/chase'
import { checkbox } from '../../sheets/boxes'
import { type CastColumns, type CastEntry, castRows, groupsOf, SQUEEZE } from '../../sheets/cast-rows'
import type { RoadBook } from '../../sheets/content'
import { heading, SECTION_GAP } from '../../sheets/headings'
import { type Block, columns, gap, share, stack } from '../../sheets/layout/blocks'
import { ruledRows } from '../../sheets/layout/ruled-rows'
import { bold, joined, label, rich, type Text } from '../../sheets/layout/text'
import { weaponsUsedBy } from '../../sheets/weapons'
import { dotted, figure, spelledOut, term } from '../../text/words'
import { BLOCK_DCS, paceOfBlocker } from '../rules/block'
import { DETECTION_DC, EVADE_DCS, paceOfQuarry } from '../rules/evade'
import { movingAc, skillOf, trainingOf } from '../rules/skill'
import type { Chase } from '../schema'
import { crashSaveDc, driverChecks, driverTerms, needs, SOFTEN_A_CRASH, weaponTerms } from './entry'
import * as phrases from './phrases'
import { status } from './record-sheet'

export function roadBook(chase: Chase): RoadBook {
  return {
    vitals: [{ name: 'Pursuers', value: figure(chase.vehicles.filter(({ side }) => side === 'pursuer').length) }],
    body: stack([driversNeeds(chase), castRows(chase, CAST)], SECTION_GAP),
    rounds: 'initiative, and who evades, blocks or fires',
    start: (id) => vehicleOf(chase, id).status,
    reminder: rich`<b>Each round:</b> roll initiative, then evade or block, then fire. <b>To evade,</b> first beat every moving pursuer’s initiative. A quarry that passes is hidden: next round ${phrases.search(chase.rulings)}, and if all fail it escapes. <b>A block</b> needs the better initiative: a pass stops the quarry, and a miss lets it escape.`,
    tokens: [],
  }
}

/** What it needs to evade these pursuers, or to block each quarry. */
function manoeuvre(chase: Chase, member: CastEntry<Chase>): Text {
  const ride = member.vehicle
  const driver = ableDriver(member, ride)
  if (!driver) return label('No able driver')
  const worked = (dc: number): Text => [`DC ${dc}, `, bold(needs(skillOf(driver, ride.kind), dc))]
  if (ride.side === 'quarry') return ['Evade: ', worked(EVADE_DCS[paceOfQuarry(chase, ride)])]
  if (trainingOf(driver) !== 'professional') return label('Cannot block')
  const blocks = chase.vehicles
    .filter(({ side }) => side === 'quarry')
    .map((quarry) => {
      const pace = paceOfBlocker(chase, ride, quarry)
      return [`Block ${quarry.name}: `, pace === 'slower' ? label('too slow') : worked(BLOCK_DCS[pace])]
    })
  return joined(blocks, '\n')
}

function driversNeeds(chase: Chase): Block {
  const cells = (member: CastEntry<Chase>): Text[] => {
    const { vehicle } = member
    const driver = ableDriver(member, vehicle)
    return [
      driver ? driverTerms(driver, vehicle) : '',
      driver ? `d20${term(skillOf(driver, vehicle.kind))}` : '',
      manoeuvre(chase, member),
      bold(driverChecks(member).find(({ when }) => when === SOFTEN_A_CRASH)?.die ?? 'no'),
      phrases.hitInWords(chase.rulings, vehicle.kind, 'small-arms'),
    ]
  }
  return stack([
    heading(
      'What each driver needs',
      'The die needed is in bold. Evading is against the pursuers that are in the chase now.',
    ),
    ruledRows(
      [
        { title: 'Vehicle', width: share(0.8) },
        { title: 'Driver' },
        { title: 'Initiative', width: 36 },
        { title: 'In this chase', width: share(1.2) },
        { title: SOFTEN_A_CRASH, width: 54, align: 'center' },
        { title: 'Hit by small arms', width: share(1.9) },
      ],
      groupsOf(chase, cells).map(({ name, lead }) => [bold(name), ...cells(lead)]),
    ),
    gap(3),
    checkbox('The block is spent', chase.blockSpent),
  ])
}

const STATUS_WIDTH = 138

const CAST: CastColumns<Chase> = {
  hint: 'Detect and Fort are the dice needed to find a quarry and survive a crash. Circles are hit points.',
  wordsWidth: 350,
  vehicle(member) {
    const { side, kind, maxSpeed, secret } = member.vehicle
    const ac = movingAc(ableDriver(member, member.vehicle), kind)
    return label(
      dotted(side, spelledOut(kind), `${figure(maxSpeed)} mph`, `AC ${figure(ac)} moving`, secret && 'secret'),
    )
  },
  person(person, member) {
    if (isDead(person)) return ''
    const fortDc = crashSaveDc(member?.vehicle, person)
    const figures = dotted(
      `AC ${figure(person.ac)}`,
      isAble(person) && `Detect ${needs(person.detection, DETECTION_DC)}`,
      fortDc !== null && `Fort ${needs(person.fort, fortDc)}`,
      person.xp > 0 && `${figure(person.xp)} XP`,
    )
    const arms = isAble(person) ? weaponsUsedBy(person, member?.vehicle) : []
    return joined([label(figures), ...arms.map((weapon) => `${weapon.name}: ${weaponTerms(weapon, person)}`)], '. ')
  },
  track: (member) => ({ block: columns([status(member)], { widths: [STATUS_WIDTH] }), width: STATUS_WIDTH / SQUEEZE }),
}
