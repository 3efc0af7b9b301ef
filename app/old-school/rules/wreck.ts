import { ableDriver } from '../../encounter/chase'
import type { RuleContext } from '../events'
import type { Rulings } from '../rulings'
import type { Car } from '../schema'
import { controlReading, loseControl, type Room } from './control'
import { crashDamage } from './damage'
import { driveCheck, type Purpose } from './drive-check'
import { holdFailOrRoll, mishapOf } from './mishap'
import { roll } from './roll'
import { speedDice } from './speed'
import { halt } from './vehicle'

export function checkOrWreck(context: RuleContext, car: Car, purpose: Purpose, room: Room, speed?: number): void {
  const check = driveCheck(context, car, {
    purpose,
    speed,
    reading: (margin) => wreckReading(context.chase.rulings, margin, car, room),
    stakes: wreckStakes,
  })
  if (check && check.margin < 0) context.nest(() => wreck(context, car, check.margin, room))
}

function wreckReading(rulings: Rulings, margin: number, car: Car, room: Room): string {
  return rulings.wreck === 'crash' ? holdFailOrRoll(margin, car.speed) : controlReading(margin, car, room)
}

function wreckStakes(car: Car, rulings: Rulings): string {
  if (rulings.wreck === 'lose-control') return `Miss: ${car.name} loses control.`
  return `Miss: ${car.name} wrecks for ${speedDice(rulings, car.speed)}d6.`
}

/** O4 */
function wreck(context: RuleContext, car: Car, margin: number, room: Room): void {
  if (context.chase.rulings.wreck === 'lose-control') loseControl(context, car, margin, room)
  else if (mishapOf(margin, car.speed) === 'roll') roll(context, car, room)
  else crash(context, car)
}

/** The vehicle takes speed dice, armor aside, and stops where it is. A jump has the dice of its own speed (R2). */
export function crash(context: RuleContext, car: Car, diceSpeed: number = car.speed): void {
  const { speed } = car
  context.tell({ type: 'wreck', vehicle: car.id, speed, driverless: !ableDriver(context.chase, car) })
  halt(car)
  context.nest(() => crashDamage(context, car, speedDice(context.chase.rulings, diceSpeed), { kind: 'wreck', speed }))
}
