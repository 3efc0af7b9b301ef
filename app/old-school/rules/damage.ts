import type { Cause, Crash, RuleContext } from '../events'
import type { Car, Person } from '../schema'
import { damageThrough } from './armor'
import { shakeOccupants } from './occupants'
import { ROLL_EXTRA_DICE, speedDice } from './speed'
import { halt } from './vehicle'

/** Damage on its way to a vehicle. */
export interface Blow {
  cause: Cause
  rolled: number
  multiplier: number
  fraction: number
}

/** Nothing is rolled for 0 dice. */
export function rollD6s(
  context: RuleContext,
  by: Car | Person,
  count: number,
  topic: string,
  rule: string,
  incidental: boolean = false,
): number {
  if (count === 0) return 0
  return context.dice.roll({
    for: 'damage',
    by: by.id,
    count,
    sides: 6,
    incidental,
    question: () => ({
      title: `Roll ${count}d6 for ${by.name}’s ${topic.toLowerCase()}`,
      topic,
      rule,
      stakes: 'Type the sum of the dice.',
    }),
  })
}

/** Gives what the vehicle took, whatever hit points it had left. At 0 it is disabled, and stops at once (O4). */
function takeBlow(context: RuleContext, car: Car, blow: Blow, dice: number): number {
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

export function damageVehicle(context: RuleContext, car: Car, blow: Blow): void {
  const { speed } = car
  takeBlow(context, car, blow, 0)
  fallIfDowned(context, car, speed, blow.cause)
}

export function damageVehicleAndOccupants(context: RuleContext, car: Car, blow: Blow): void {
  const { speed } = car
  strike(context, car, blow, 0)
  fallIfDowned(context, car, speed, blow.cause)
}

function strike(context: RuleContext, car: Car, blow: Blow, dice: number): void {
  const amount = takeBlow(context, car, blow, dice)
  const felt = context.chase.rulings.occupantDamage === 'after-armor' ? amount : blow.rolled
  context.nest(() => shakeOccupants(context, car, felt, blow.cause))
}

/** R6: an aircraft that is disabled as it moves falls, at the speed it had. The game master's damage causes no fall. */
function fallIfDowned(context: RuleContext, car: Car, speed: number, cause: Cause): void {
  if (!car.flying || speed === 0 || car.hp > 0 || cause.kind === 'call') return
  context.tell({ type: 'downed', vehicle: car.id, speed })
  const dice = speedDice(context.chase.rulings, speed) + ROLL_EXTRA_DICE
  context.nest(() => crashDamage(context, car, dice, { kind: 'fall', speed }))
}

const CRASHES = { wreck: ['Wreck', 'O4'], roll: ['Roll-over', 'O3'], fall: ['Fall', 'R6'] } as const

/** A wreck, a roll or a fall, which armor neither multiplies nor reduces. */
export function crashDamage(context: RuleContext, car: Car, dice: number, cause: Crash): void {
  const [topic, rule] = CRASHES[cause.kind]
  context.lastly(car, `${dice}d6`, () => {
    const rolled = rollD6s(context, car, dice, topic, rule)
    strike(context, car, { cause, rolled, multiplier: 1, fraction: 1 }, dice)
  })
}
