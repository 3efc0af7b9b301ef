import type { Modifier } from '../../dice/modifiers'
import { ableDriver } from '../../encounter/chase'
import type { RuleContext } from '../events'
import { named } from '../events'
import type { Car } from '../schema'
import { avoid } from './avoid'
import { checkOrLoseControl } from './control'
import { strainMotor } from './motor'
import { advanceTo, feetCovered, feetLeft, markMet, reverseHeading, type Way, wayAhead } from './position'
import { feetPerRound, topSpeed } from './speed'
import { checkFlatTire } from './tires'
import { crash } from './wreck'

export const FREE_TURN_UP_TO_MPH = 30
export const TURN_MODIFIER: Modifier = { label: 'turning around', value: -4 }

/** O10: the blown-tire check, the new speed, each obstacle reached, the motor roll. A stop or a spin ends it. */
export function drive(context: RuleContext, car: Car, newSpeed?: number, take?: readonly string[]): void {
  car.move = 'made'
  const driver = ableDriver(context.chase, car)
  if (car.speed > 0 && !driver) {
    crash(context, car)
    return
  }
  checkFlatTire(context, car)
  if (isCutShort(car)) return
  const speed = newSpeed ?? car.speed
  car.speed = speed
  if (speed > 0) car.facing = 1
  travel(context, car, driver && take)
  if (!isCutShort(car) && speed > topSpeed(car)) strainMotor(context, car, speed)
}

/** A move that has not been made, or that a ram has let go on, at the vehicle's own speed and into no fork. */
export function finishMove(context: RuleContext, car: Car): void {
  if (car.speed === 0) return
  if (car.move === 'ready') drive(context, car)
  else if (car.move === 'resumed' && ableDriver(context.chase, car) && feetLeft(car, car.speed) > 0)
    travel(context, car)
}

/** The speed at the start fixes the length. A slide is made in full, even past the end of the move. */
function travel(context: RuleContext, car: Car, take?: readonly string[]): void {
  const { speed } = car
  const before = feetCovered(car)
  const wayLeft = (): Way => wayAhead(context.chase, car, feetPerRound(speed) - feetCovered(car), car.speed, take)
  while (!follow(context, car, wayLeft(), before)) if (isCutShort(car)) return
  context.tell({ type: 'moved', vehicle: car.id, speed, feet: feetCovered(car) - before })
}

/** False once the vehicle has slid, slowed or stopped, since the rest of the way may then be another. */
function follow(context: RuleContext, car: Car, way: Way, coveredBefore: number): boolean {
  const { id: vehicle, speed } = car
  for (const waypoint of way.waypoints) {
    advanceTo(car, waypoint)
    const covered = feetCovered(car)
    const feet = covered - coveredBefore
    if ('turnoff' in waypoint) {
      if (waypoint.taken) context.tell({ type: 'forked', vehicle, fork: named(waypoint.turnoff), feet })
      continue
    }
    const { obstacle } = waypoint
    markMet(car, obstacle)
    const { met } = car
    context.tell({ type: 'reached', vehicle, obstacle: named(obstacle), feet })
    context.nest(() => avoid(context, car, obstacle))
    if (isCutShort(car) || car.speed !== speed || car.met !== met || feetCovered(car) !== covered) return false
  }
  advanceTo(car, way.end)
  return true
}

/** R5: the round's move, which covers no ground but a slide. */
export function turnAround(context: RuleContext, car: Car): void {
  checkFlatTire(context, car)
  if (isCutShort(car)) return
  car.move = 'lost'
  if (car.speed > FREE_TURN_UP_TO_MPH && !checkOrLoseControl(context, car, 'turn', 'free', TURN_MODIFIER)) return
  car.facing = 1
  reverseHeading(context.chase, car)
  context.tell({ type: 'turned', vehicle: car.id, speed: car.speed })
}

function isCutShort(car: Car): boolean {
  return car.move === 'lost'
}
