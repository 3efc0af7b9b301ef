import type { Cause, RuleContext } from '../events'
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
export function rollD6s(context: RuleContext, car: Car, count: number, topic: string, rule: string): number {
  if (count === 0) return 0
  return context.dice.roll({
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
export function damageVehicle(context: RuleContext, car: Car, blow: Blow, dice: number = 0): number {
  const { cause, rolled, multiplier, fraction } = blow
  const amount = damageThrough(context.chase.rulings, rolled, multiplier, fraction)
  const before = car.hp
  car.hp = Math.max(0, before - amount)
  if (car.hp === 0) halt(car)
  context.tell({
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

export function damageVehicleAndOccupants(context: RuleContext, car: Car, blow: Blow, dice: number = 0): void {
  const amount = damageVehicle(context, car, blow, dice)
  const felt = context.chase.rulings.occupantDamage === 'after-armor' ? amount : blow.rolled
  context.nest(() => shakeOccupants(context, car, felt, blow.cause))
}

/** A wreck or a roll, which armor neither multiplies nor reduces. */
export function crashDamage(context: RuleContext, car: Car, dice: number, cause: Cause): void {
  context.lastly(car, `${dice}d6`, () => {
    const rolled =
      cause.kind === 'roll'
        ? rollD6s(context, car, dice, 'Roll-over', 'O3')
        : rollD6s(context, car, dice, 'Wreck', 'O4')
    damageVehicleAndOccupants(context, car, { cause, rolled, multiplier: 1, fraction: 1 }, dice)
  })
}
