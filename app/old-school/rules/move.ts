import type { RuleContext } from '../events'
import type { Car } from '../schema'
import { avoid } from './avoid'
import { strainMotor } from './motor'
import { isInTheWay, meet, obstaclesAhead } from './obstacles'
import { feetPerRound, topSpeed } from './speed'
import { checkFlatTire } from './tires'
import { ableDriver } from './vehicle'
import { crash } from './wreck'

/** O10: the blown-tire check, the new speed, each obstacle reached, the motor roll. A stop or a spin ends it. */
export function drive(context: RuleContext, car: Car, newSpeed: number | undefined): void {
  car.move = 'made'
  if (car.speed > 0 && !ableDriver(context.chase, car)) {
    crash(context, car)
    return
  }
  checkFlatTire(context, car)
  if (isCutShort(car)) return
  const speed = newSpeed ?? car.speed
  car.speed = speed
  if (speed > 0) car.facing = 1
  travel(context, car)
  if (!isCutShort(car) && speed > topSpeed(car)) strainMotor(context, car, speed)
}

export function moveEnd(car: Car, speed: number): number {
  return car.origin + feetPerRound(speed)
}

function travel(context: RuleContext, car: Car): void {
  const { speed, position } = car
  const end = moveEnd(car, speed)
  const metEarlier = car.met.length
  for (const obstacle of obstaclesAhead(context.chase, car, end, speed)) {
    // On the way it may have slowed, or slid into this one or past it.
    if (!isInTheWay(obstacle, car, end, car.speed) || car.met.includes(obstacle.id, metEarlier)) continue
    meet(car, obstacle)
    context.tell({
      type: 'reached',
      vehicle: car.id,
      obstacle: { id: obstacle.id, name: obstacle.name },
      feet: car.position - position,
    })
    context.nest(() => avoid(context, car, obstacle))
    if (isCutShort(car)) return
  }
  // A slide is made in full, even past the end of the move.
  car.position = Math.max(car.position, end)
  context.tell({ type: 'moved', vehicle: car.id, speed, feet: car.position - position })
}

function isCutShort(car: Car): boolean {
  return car.move === 'lost'
}

/** Each vehicle that has not moved drives at its speed, in the order listed. */
export function endRound(context: RuleContext): void {
  const { chase } = context
  for (const car of context.apart(chase.vehicles)) {
    if (car.speed === 0) continue
    if (car.move === 'ready') drive(context, car, undefined)
    else if (car.move === 'resumed' && ableDriver(chase, car) && car.position < moveEnd(car, car.speed))
      travel(context, car)
  }
  for (const car of chase.vehicles) {
    if (!car.pushedThisRound && chase.rulings.pushRounds === 'consecutive') car.pushedMoves = 0
    car.pushedThisRound = false
    car.start = car.position
    car.origin = car.position
    car.move = 'ready'
    car.onFlat = car.blownTires > 0
  }
  const keepsOrder = chase.rulings.initiativeEvery === 'encounter'
  chase.order = keepsOrder ? chase.order.map((turn) => ({ ...turn, done: false })) : []
  chase.round++
}
