import type { RuleContext } from '../events'
import type { Car } from '../schema'
import type { Room } from './control'
import { crashDamage } from './damage'
import { wayAhead } from './position'
import { slide } from './slide'
import { ROLL_EXTRA_DICE, speedDice } from './speed'
import { halt } from './vehicle'

export const LANDS_UPRIGHT_FROM = 4

/** O3: travel speed × 1d6 feet, take speed dice + 2d6, and land on the wheels at even odds. */
export function roll(context: RuleContext, car: Car, room: Room): void {
  const { speed } = car
  const die = room === 'free' && speed > 0 ? rollDistance(context, car) : null
  context.tell({ type: 'roll', vehicle: car.id, speed, die })
  halt(car)
  context.nest(() => {
    crashDamage(context, car, speedDice(context.chase.rulings, speed) + ROLL_EXTRA_DICE, { kind: 'roll', speed })
    if (die !== null) slide(context, car, speed * die, speed, true)
    land(context, car)
  })
}

function rollDistance(context: RuleContext, car: Car): number {
  const { chase } = context
  const { speed } = car
  return context.dice.roll({
    for: 'distance',
    by: car.id,
    count: 1,
    sides: 6,
    incidental: true,
    // The distance matters only for what lies in the way, for the end of a fork, and for a place in a race.
    reading: (face) =>
      car.fork !== null || chase.ending.race || wayAhead(chase, car, speed * face, speed).waypoints.length > 0
        ? face
        : 0,
    question: () => ({
      title: `Roll a d6 for how far ${car.name} rolls`,
      topic: 'Roll',
      rule: 'O3',
      stakes: `${speed} ft for each pip.`,
    }),
  })
}

function land(context: RuleContext, car: Car): void {
  const die = context.dice.roll({
    for: 'landing',
    by: car.id,
    count: 1,
    sides: 6,
    incidental: true,
    reading: (face) => face >= LANDS_UPRIGHT_FROM,
    question: () => ({
      title: `Roll a d6 to land ${car.name} on its wheels`,
      topic: 'Roll',
      rule: 'O3',
      needs: `${LANDS_UPRIGHT_FROM}+`,
    }),
  })
  car.overturned = die < LANDS_UPRIGHT_FROM
  context.tell({ type: 'landing', vehicle: car.id, die, upright: !car.overturned })
}
