import type { Modifier } from '../../dice/modifiers'
import { absent, findById, vehicleOf } from '../../encounter/chase'
import type { CommandTo, Impact } from '../commands'
import type { Table } from '../events'
import type { Rulings } from '../rulings'
import type { Car, Chase, Obstacle, Person } from '../schema'
import { hitObstacle, slowAfterObstacle } from './collision'
import { checkOrLoseControl } from './control'
import { rollD6s } from './damage'
import { type Check, driveCheck, type Situation } from './drive-check'
import { meet } from './obstacles'
import { saveForHalf } from './occupants'
import { type Contact, collide } from './ram-impact'
import { speedDice } from './speed'

export const RAM_BONUS: Modifier = { label: 'ramming', value: 4 }

export type Ram = CommandTo<'ram'>

/** The two faces on which a miss is a fumble. */
export function fumbleFaces(rulings: Rulings): [number, number] {
  return rulings.driveCheck === 'roll-under' ? [19, 20] : [1, 2]
}

export function impactOf({ impact, mutual }: Ram): Impact {
  return impact ?? (mutual ? 'head-on' : 'rear')
}

export function ramTargetOf(chase: Chase, { target }: Ram): Car | Obstacle | Person {
  const found = findById(chase.vehicles, target) ?? findById(chase.obstacles, target) ?? findById(chase.people, target)
  return found ?? absent('vehicle, obstacle or person', target)
}

export function isObstacle(target: Car | Obstacle | Person): target is Obstacle {
  return 'pedestrians' in target
}

export function isCar(target: Car | Obstacle | Person): target is Car {
  return 'passengers' in target
}

/** O7 */
export function ram(table: Table, command: Ram): void {
  const rammer = vehicleOf(table.chase, command.vehicle)
  const target = ramTargetOf(table.chase, command)
  rammer.speed = command.speed ?? rammer.speed
  rammer.facing = 1
  if (command.mutual && isCar(target)) {
    ramEachOther(table, rammer, target, command)
    return
  }
  if (isObstacle(target)) table.tell({ type: 'aimed', obstacle: { id: target.id, name: target.name } })
  const check = ramCheck(table, rammer, target.name, (margin, die) => readRam(table, { margin, die }))
  table.nest(() => {
    if (!check || check.margin < 0) fumble(table, rammer, check)
    else if (isCar(target)) ramCar(table, rammer, target, command, 'rammer')
    else if (isObstacle(target)) ramObstacle(table, rammer, target)
    else runDown(table, rammer, target)
  })
}

function ramCheck(table: Table, car: Car, object: string, reading: Situation['reading']): Check | undefined {
  return driveCheck(table, car, {
    purpose: 'ram',
    object,
    modifier: RAM_BONUS,
    reading,
    stakes: (_, rulings) => `A miss on a natural ${fumbleFaces(rulings).join('–')} calls for a check to keep control.`,
  })
}

function readRam(table: Table, { margin, die }: Check): 'hit' | 'miss' | 'fumble' {
  if (margin >= 0) return 'hit'
  return fumbleFaces(table.chase.rulings).includes(die) ? 'fumble' : 'miss'
}

function fumble(table: Table, car: Car, check: Check | undefined): void {
  if (check && readRam(table, check) === 'fumble') checkOrLoseControl(table, car, 'fumble', 'free')
}

/** Both miss: no contact. Otherwise the better margin has the advantage. */
function ramEachOther(table: Table, rammer: Car, target: Car, command: Ram): void {
  const checks = table.gist(
    () => checkBoth(table, rammer, target),
    (both) => advantageIn(both) ?? both.map((check) => check && readRam(table, check)).join(),
  )
  const advantage = advantageIn(checks)
  table.nest(() => {
    if (advantage) ramCar(table, rammer, target, command, advantage)
    else table.dice.together(table.apart([rammer, target]), (car) => fumble(table, car, checks[car === rammer ? 0 : 1]))
  })
}

/** The rammer's, then the target's. */
type Checks = [Check | undefined, Check | undefined]

function checkBoth(table: Table, rammer: Car, target: Car): Checks {
  const checks: Checks = [undefined, undefined]
  table.dice.together([rammer, target], (car) => {
    checks[car === rammer ? 0 : 1] = ramCheck(table, car, (car === rammer ? target : rammer).name, (margin) => margin)
  })
  return checks
}

function advantageIn([rammer, target]: Checks): Contact['advantage'] | null {
  const first = rammer?.margin ?? Number.NEGATIVE_INFINITY
  const second = target?.margin ?? Number.NEGATIVE_INFINITY
  if (first < 0 && second < 0) return null
  if (first === second) return 'neither'
  return first > second ? 'rammer' : 'target'
}

function ramCar(table: Table, rammer: Car, target: Car, command: Ram, advantage: Contact['advantage']): void {
  drawLevel(rammer, target.position, target.origin)
  collide(table, {
    rammer,
    target,
    impact: impactOf(command),
    into: command.into,
    mutual: command.mutual ?? false,
    advantage,
  })
}

function ramObstacle(table: Table, rammer: Car, obstacle: Obstacle): void {
  drawLevel(rammer, obstacle.position, obstacle.position)
  if (rammer.met.includes(obstacle.id)) rammer.position = obstacle.position
  else meet(rammer, obstacle)
  hitObstacle(table, rammer, obstacle, rammer.speed)
  slowAfterObstacle(table, rammer, obstacle)
}

/** O10: a hit puts the rammer where the target is, and its move then counts from where the target began the round. */
function drawLevel(rammer: Car, position: number, origin: number): void {
  rammer.position = position
  rammer.origin = origin
  if (rammer.move === 'made') rammer.move = 'resumed'
}

/** A person on foot takes the speed dice, or half with a Death save. */
function runDown(table: Table, car: Car, person: Person): void {
  const dice = speedDice(table.chase.rulings, car.speed)
  const rolled = rollD6s(table, car, dice, 'Ram', 'O7')
  table.tell({
    type: 'impact',
    vehicle: car.id,
    other: { id: person.id, name: person.name },
    impact: 't-bone',
    dice,
    rolled,
  })
  table.nest(() => saveForHalf(table, person, rolled, { kind: 'run-down', other: car.id }, null))
}
