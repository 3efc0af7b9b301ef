import type { Cause, Table } from '../events'
import type { Car } from '../schema'
import { damageThrough } from './armor'
import { shakeOccupants } from './occupants'
import { halt } from './vehicle'

/** Damage on its way to a vehicle. */
export interface Blow {
  cause: Cause
  rolled: number
  multiplier: number
  fraction: number
}

/** Nothing is rolled for 0 dice. */
export function rollD6s(table: Table, car: Car, count: number, topic: string, rule: string): number {
  if (count === 0) return 0
  return table.dice.roll({
    for: 'damage',
    by: car.id,
    count,
    sides: 6,
    question: () => ({
      title: `Roll ${count}d6 for ${car.name}’s ${topic.toLowerCase()}`,
      topic,
      rule,
      stakes: 'Type the sum of the dice.',
    }),
  })
}

/** Gives what the vehicle took, whatever hit points it had left. At 0 it is disabled, and stops at once (O4). */
export function damageVehicle(table: Table, car: Car, blow: Blow, dice: number = 0): number {
  const { cause, rolled, multiplier, fraction } = blow
  const amount = damageThrough(table.chase.rulings, rolled, multiplier, fraction)
  const before = car.hp
  car.hp = Math.max(0, before - amount)
  if (car.hp === 0) halt(car)
  table.tell({
    type: 'damaged',
    vehicle: car.id,
    cause,
    dice,
    rolled,
    multiplier,
    fraction,
    amount,
    before,
    after: car.hp,
  })
  return amount
}

export function damageVehicleAndOccupants(table: Table, car: Car, blow: Blow, dice: number = 0): void {
  const amount = damageVehicle(table, car, blow, dice)
  const felt = table.chase.rulings.occupantDamage === 'after-armor' ? amount : blow.rolled
  table.nest(() => shakeOccupants(table, car, felt, blow.cause))
}

/** A wreck or a roll, which armor neither multiplies nor reduces. */
export function crashDamage(table: Table, car: Car, dice: number, cause: Cause): void {
  table.lastly(car, `${dice}d6`, () => {
    const rolled =
      cause.kind === 'roll' ? rollD6s(table, car, dice, 'Roll-over', 'O3') : rollD6s(table, car, dice, 'Wreck', 'O4')
    damageVehicleAndOccupants(table, car, { cause, rolled, multiplier: 1, fraction: 1 }, dice)
  })
}
