import type { Modifier } from '../../dice/modifiers'
import { absent, findById, vehicleOf } from '../../encounter/chase'
import type { CommandTo, Impact } from '../commands'
import type { RuleContext } from '../events'
import { named } from '../events'
import type { Rulings } from '../rulings'
import type { Car, Chase, Obstacle, Person } from '../schema'
import { hitObstacle, impactDice, obstacleDice, slowAfterObstacle } from './collision'
import { checkOrLoseControl } from './control'
import { rollD6s } from './damage'
import { type Check, driveCheck, type Situation } from './drive-check'
import { saveForHalf } from './occupants'
import { areOpposed, asMetBy, drawLevel, markMet, putAt, spotOf } from './position'
import { type Contact, collide } from './ram-impact'
import { speedDice } from './speed'

export const RAM_BONUS: Modifier = { label: 'ramming', value: 4 }

export type Ram = CommandTo<'ram'>

/** The two faces on which a miss is a fumble. */
export function fumbleFaces(rulings: Rulings): [number, number] {
  return rulings.driveCheck === 'roll-under' ? [19, 20] : [1, 2]
}

/** O7, R5 */
export function impactOf({ impact, mutual }: Pick<Ram, 'impact' | 'mutual'>, rammer: Car, target: Car): Impact {
  return impact ?? (mutual || areOpposed(rammer, target) ? 'head-on' : 'rear')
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
export function ram(context: RuleContext, command: Ram): void {
  const rammer = vehicleOf(context.chase, command.vehicle)
  const target = ramTargetOf(context.chase, command)
  rammer.speed = command.speed ?? rammer.speed
  rammer.facing = 1
  if (command.mutual && isCar(target)) {
    ramEachOther(context, rammer, target, command)
    return
  }
  if (isObstacle(target)) context.tell({ type: 'aimed', obstacle: named(target) })
  const check = ramCheck(context, rammer, target, command, (margin, die) => readRam(context, { margin, die }))
  context.nest(() => {
    if (!check || check.margin < 0) fumble(context, rammer, check)
    else if (isCar(target)) ramCar(context, rammer, target, command, 'rammer')
    else if (isObstacle(target)) ramObstacle(context, rammer, target)
    else runDown(context, rammer, target)
  })
}

function ramCheck(
  context: RuleContext,
  car: Car,
  target: Car | Obstacle | Person,
  command: Ram,
  reading: Situation['reading'],
): Check | undefined {
  function stakes(_: Car, rulings: Rulings): string {
    const dice = isCar(target)
      ? impactDice(rulings, impactOf(command, car, target), car.speed, target.speed)
      : isObstacle(target)
        ? obstacleDice(rulings, asMetBy(car, target), car.speed)
        : speedDice(rulings, car.speed)
    return `A hit is ${dice}d6. A miss on a natural ${fumbleFaces(rulings).join('–')} calls for a check to keep control.`
  }
  return driveCheck(context, car, { purpose: 'ram', object: target.name, modifiers: [RAM_BONUS], reading, stakes })
}

function readRam(context: RuleContext, { margin, die }: Check): 'hit' | 'miss' | 'fumble' {
  if (margin >= 0) return 'hit'
  return fumbleFaces(context.chase.rulings).includes(die) ? 'fumble' : 'miss'
}

function fumble(context: RuleContext, car: Car, check: Check | undefined): void {
  if (check && readRam(context, check) === 'fumble') checkOrLoseControl(context, car, 'fumble', 'free')
}

/** Both miss: no contact. Otherwise the better margin has the advantage. */
function ramEachOther(context: RuleContext, rammer: Car, target: Car, command: Ram): void {
  const checks = context.byReading(
    () => checkBoth(context, rammer, target, command),
    (both) => advantageIn(both) ?? both.map((check) => check && readRam(context, check)).join(),
  )
  const advantage = advantageIn(checks)
  context.nest(() => {
    if (advantage) ramCar(context, rammer, target, command, advantage)
    else
      context.dice.together(context.apart([rammer, target]), (car) =>
        fumble(context, car, checks[car === rammer ? 0 : 1]),
      )
  })
}

/** The rammer's, then the target's. */
type Checks = [Check | undefined, Check | undefined]

function checkBoth(context: RuleContext, rammer: Car, target: Car, command: Ram): Checks {
  const checks: Checks = [undefined, undefined]
  context.dice.together([rammer, target], (car) => {
    checks[car === rammer ? 0 : 1] = ramCheck(
      context,
      car,
      car === rammer ? target : rammer,
      command,
      (margin) => margin,
    )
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

function ramCar(context: RuleContext, rammer: Car, target: Car, command: Ram, advantage: Contact['advantage']): void {
  drawLevel(context.chase, rammer, target)
  // O10: the move counts anew from where the target began the round. R5: between opposite headings it ends.
  if (areOpposed(rammer, target)) rammer.move = 'lost'
  else if (rammer.move === 'made') rammer.move = 'resumed'
  collide(context, {
    rammer,
    target,
    impact: impactOf(command, rammer, target),
    into: command.into,
    mutual: command.mutual ?? false,
    advantage,
  })
}

/** R1: there is no fresh move. One still to come counts from where it did before. */
function ramObstacle(context: RuleContext, rammer: Car, obstacle: Obstacle): void {
  putAt(context.chase, rammer, spotOf(context.chase, obstacle))
  if (rammer.move === 'resumed') rammer.move = 'made'
  markMet(rammer, obstacle)
  const met = asMetBy(rammer, obstacle)
  hitObstacle(context, rammer, met, rammer.speed)
  slowAfterObstacle(context, rammer, met)
}

/** A person on foot takes the speed dice, or half with a Death save. */
function runDown(context: RuleContext, car: Car, person: Person): void {
  const dice = speedDice(context.chase.rulings, car.speed)
  const rolled = rollD6s(context, car, dice, 'Ram', 'O7')
  context.tell({ type: 'impact', vehicle: car.id, other: named(person), impact: 't-bone', dice, rolled })
  context.nest(() => saveForHalf(context, person, rolled, { kind: 'run-down', other: car.id }, null))
}
