import type { Table } from '../events'
import type { Rulings } from '../rulings'
import type { Car } from '../schema'
import { controlReading, loseControl, type Room } from './control'
import { crashDamage } from './damage'
import { driveCheck, type Purpose } from './drive-check'
import { holdFailOrRoll, mishapOf } from './mishap'
import { roll } from './roll'
import { speedDice } from './speed'
import { ableDriver, halt } from './vehicle'

export function checkOrWreck(table: Table, car: Car, purpose: Purpose, room: Room, speed?: number): void {
  const check = driveCheck(table, car, {
    purpose,
    speed,
    reading: (margin) => wreckReading(table.chase.rulings, margin, car, room),
    stakes: wreckStakes,
  })
  if (check && check.margin < 0) table.nest(() => wreck(table, car, check.margin, room))
}

function wreckReading(rulings: Rulings, margin: number, car: Car, room: Room): string {
  return rulings.wreck === 'crash' ? holdFailOrRoll(margin, car.speed) : controlReading(margin, car, room)
}

function wreckStakes(car: Car, rulings: Rulings): string {
  if (rulings.wreck === 'lose-control') return `Miss: ${car.name} loses control.`
  return `Miss: ${car.name} wrecks for ${speedDice(rulings, car.speed)}d6.`
}

/** O4 */
function wreck(table: Table, car: Car, margin: number, room: Room): void {
  if (table.chase.rulings.wreck === 'lose-control') loseControl(table, car, margin, room)
  else if (mishapOf(margin, car.speed) === 'roll') roll(table, car, room)
  else crash(table, car)
}

/** The vehicle takes speed dice, armor aside, and stops where it is. */
export function crash(table: Table, car: Car): void {
  const { speed } = car
  table.tell({ type: 'wreck', vehicle: car.id, speed, driverless: !ableDriver(table.chase, car) })
  halt(car)
  table.nest(() => crashDamage(table, car, speedDice(table.chase.rulings, speed), { kind: 'wreck', speed }))
}
