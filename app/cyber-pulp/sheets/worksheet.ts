import { driverOf, rideOf } from '../../encounter/chase'
import { checkbox } from '../../sheets/boxes'
import { canAct, hpTally, NO_ROLL, nameAndCondition } from '../../sheets/crew'
import { heading, SECTION_GAP } from '../../sheets/headings'
import { type Block, gap, share, stack } from '../../sheets/layout/blocks'
import { type Row, ruledRows } from '../../sheets/layout/ruled-rows'
import { bold, joined, label, type Text } from '../../sheets/layout/text'
import { weaponsOf } from '../../sheets/weapons'
import { roundTracker } from '../../sheets/worksheet'
import { figure, spelledOut } from '../../text/words'
import { BLOCK_DCS, paceOfBlocker } from '../rules/block'
import { DETECTION_DC, EVADE_DCS, paceOfQuarry } from '../rules/evade'
import { movingAc, skillOf, trainingOf } from '../rules/skill'
import { ableDriver } from '../rules/vehicle'
import type { Character, Chase, Ride } from '../schema'
import { crashSaveDc, driverTerms, needs, weaponTerms } from './entry'
import { hitInWords } from './phrases'

export function worksheet(chase: Chase): { terms: string; body: Block } {
  const rounds = roundTracker('initiative, and who evades, blocks or fires', chase.vehicles, ({ status }) => status)
  return {
    terms: 'Initiative, then evade or block, then gunfire',
    body: stack([vehicles(chase), rounds, people(chase)], SECTION_GAP),
  }
}

/** What it needs to evade these pursuers, or to block each quarry. */
function manoeuvre(chase: Chase, ride: Ride): Text {
  const driver = ableDriver(chase, ride)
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

function vehicles(chase: Chase): Block {
  const row = (ride: Ride): Row => {
    const driver = driverOf(chase, ride)
    return [
      stack([bold(ride.name), label(joined([ride.side, spelledOut(ride.kind), ride.secret && 'secret'], ', '))]),
      driver ? stack([[driver.name], label(driverTerms(driver, ride))]) : '',
      figure(ride.maxSpeed),
      figure(movingAc(ableDriver(chase, ride), ride.kind)),
      manoeuvre(chase, ride),
      hitInWords(chase.rulings, ride.kind, 'small-arms'),
    ]
  }
  return stack([
    heading('Vehicles', 'AC while moving. The die needed is in bold.'),
    ruledRows(
      [
        { title: 'Vehicle' },
        { title: 'Driver' },
        { title: 'mph', width: 24, align: 'center' },
        { title: 'AC', width: 18, align: 'center' },
        { title: 'In this chase', width: share(1.4) },
        { title: 'Hit by small arms', width: share(1.1) },
      ],
      chase.vehicles.map(row),
    ),
    gap(3),
    checkbox('The block is spent', chase.blockSpent),
  ])
}

function people(chase: Chase): Block {
  const row = (person: Character): Row => {
    const ride = rideOf(chase, person.id)
    const fortDc = crashSaveDc(ride, person)
    return [
      nameAndCondition(person),
      ride?.name ?? label('on foot'),
      figure(person.ac),
      canAct(person) ? needs(person.detection, DETECTION_DC) : NO_ROLL,
      fortDc === null ? NO_ROLL : needs(person.fort, fortDc),
      figure(person.xp),
      weaponsOf(person, ride)
        .map((weapon) => `${weapon.name}: ${weaponTerms(weapon, person)}`)
        .join('\n'),
      hpTally(person, 1),
    ]
  }
  return stack([
    heading('People', 'The die needed to find a quarry, and to survive a crash.'),
    ruledRows(
      [
        { title: 'Name' },
        { title: 'Aboard' },
        { title: 'AC', width: 14, align: 'center' },
        { title: 'Detect', width: 26, align: 'center' },
        { title: 'Fort', width: 18, align: 'center' },
        { title: 'XP', width: 20, align: 'center' },
        { title: 'Weapons', width: share(2) },
        { title: 'Hit points', width: 140 },
      ],
      chase.people.map(row),
    ),
  ])
}
