import { totalOf } from '../../dice/modifiers'
import { driverOf, occupantsOf, rideOf } from '../../encounter/chase'
import { tally } from '../../sheets/boxes'
import { hpTally, nameAndCondition, writingRows } from '../../sheets/crew'
import { heading, SECTION_GAP } from '../../sheets/headings'
import { type Block, share, stack } from '../../sheets/layout/blocks'
import { type Row, ruledRows } from '../../sheets/layout/ruled-rows'
import { bold, joined, label } from '../../sheets/layout/text'
import { weaponsOf } from '../../sheets/weapons'
import { roundTracker } from '../../sheets/worksheet'
import { capitalised, feet, figure, signed, spelledOut } from '../../text/words'
import { occupantDefence, TERRAIN_MODIFIERS, vehicleDefence } from '../rules/attack'
import { impactWith } from '../rules/collision'
import { dexBonus } from '../rules/drive-check'
import { PUSHED_MOVES_PER_ROLL } from '../rules/motor'
import { speedBands } from '../rules/speed'
import { halfHp } from '../rules/vehicle'
import type { Car, Chase, Obstacle, Person } from '../schema'
import { toHit } from './crew'
import { needsAt, wearOf } from './entry'

export function worksheet(chase: Chase): { terms: string; body: Block } {
  const attacks = TERRAIN_MODIFIERS[chase.terrain]
  const ground = `${capitalised(spelledOut(chase.terrain))} ground${attacks ? `: ${signed(attacks)} to attacks on the move` : ''}`
  const opening = (car: Car): string => `${figure(car.speed)} mph\n${feet(car.position)}`
  return {
    terms: chase.road === 0 ? ground : `${ground} · Road ${signed(chase.road)}`,
    body: stack(
      [
        vehicles(chase),
        roundTracker('speed, and feet down the road', chase.vehicles, opening),
        people(chase),
        obstacles(chase),
      ],
      SECTION_GAP,
    ),
  }
}

function vehicles(chase: Chase): Block {
  const row = (car: Car): Row => {
    const entry = { vehicle: car, people: occupantsOf(chase, car), rulings: chase.rulings, blank: false }
    const needs = speedBands(car).map(({ to }) => [
      label(`${figure(to)}:\u00a0`),
      bold(needsAt(entry, to, car.hp, chase.road)),
    ])
    const about = [car.side, driverOf(chase, car)?.name ?? 'no driver', car.secret && 'secret', ...wearOf(car)]
    return [
      stack([bold(car.name), label(joined(about, ', '))]),
      figure(totalOf(vehicleDefence(chase, car, false))),
      car.armor,
      joined(needs, '  '),
      tally(PUSHED_MOVES_PER_ROLL, car.pushedMoves),
      hpTally(car, 3),
      figure(halfHp(car)),
    ]
  }
  return stack([
    heading('Vehicles', 'The die counts the road and the damage that each vehicle starts with.'),
    ruledRows(
      [
        { title: 'Vehicle' },
        { title: 'AC', width: 14, align: 'center' },
        { title: 'Armor', width: 30 },
        { title: 'Up to mph: Drive d20', width: 130 },
        { title: 'Pushed', width: 46 },
        { title: 'Hit points', width: 164 },
        { title: 'Half', width: 24, align: 'center' },
      ],
      chase.vehicles.map(row),
    ),
  ])
}

function people(chase: Chase): Block {
  const row = (person: Person): Row => {
    const ride = rideOf(chase, person.id)
    return [
      nameAndCondition(person),
      ride?.name ?? label('on foot'),
      chase.rulings.initiative === 'group' ? '' : signed(dexBonus(person.dex)),
      figure(ride ? totalOf(occupantDefence(chase, ride, person, false, false)) : person.ac),
      `${person.deathSave}+`,
      weaponsOf(person, ride)
        .map((weapon) => `${weapon.name}: ${toHit(weapon, person)}, ${weapon.damage}`)
        .join('\n'),
      hpTally(person, 1),
    ]
  }
  return stack([
    heading('People', 'AC counts cover and the driver.'),
    ruledRows(
      [
        { title: 'Name' },
        { title: 'Aboard' },
        { title: 'Init.', width: 18, align: 'center' },
        { title: 'AC', width: 16, align: 'center' },
        { title: 'Save', width: 20, align: 'center' },
        { title: 'Weapons', width: share(1.6) },
        { title: 'Hit points', width: 164 },
      ],
      chase.people.map(row),
    ),
  ])
}

function obstacles(chase: Chase): Block {
  const row = (obstacle: Obstacle): Row => [
    bold(feet(obstacle.position)),
    joined([obstacle.name, obstacle.secret && label('(secret)')], ' '),
    signed(obstacle.modifier),
    obstacle.pedestrians ? '' : obstacle.armor,
    obstacle.pedestrians
      ? 'Pedestrians take the speed dice'
      : capitalised(impactWith(obstacle)) + (obstacle.speed ? `; it does ${figure(Math.abs(obstacle.speed))} mph` : ''),
  ]
  return stack([
    heading('Obstacles', 'A miss collides, and then loses control by that miss.'),
    ruledRows(
      [
        { title: 'At', width: 60 },
        { title: 'What' },
        { title: 'Check', width: 30, align: 'center' },
        { title: 'Armor', width: 40 },
        { title: 'On a miss', width: 164 },
      ],
      [...chase.obstacles.toSorted((one, other) => one.position - other.position).map(row), ...writingRows(1)],
    ),
  ])
}
