import type { Modifier } from '../../dice/modifiers'
import { giveWheel, isAble, isDead, unseat } from '../../encounter/cast'
import { driverOf, occupantsOf, rideOf } from '../../encounter/chase'
import { sideOf } from '../../encounter/sides'
import type { RuleContext } from '../events'
import type { Car, Character, Chase } from '../schema'
import { checkOrLoseControl } from './control'
import { rollD6s } from './damage'
import { leapCheck } from './drive-check'
import { saveForHalf } from './occupants'
import { areOpposed } from './position'
import { speedDice } from './speed'

export const MPH_PER_LEAP_PENALTY = 10
/** The least miss by which a leap ends in a fall. */
export const FALL_MISS = 6

/** R8: what the two speeds do to a leap. Null when both stand, and there is no check. */
export function leapModifier(own: Car | undefined, target: Car): Modifier | null {
  const speed = own?.speed ?? 0
  if (speed === 0 && target.speed === 0) return null
  const between = own && areOpposed(own, target) ? speed + target.speed : Math.abs(speed - target.speed)
  return { label: `${between} mph between them`, value: -Math.floor(between / MPH_PER_LEAP_PENALTY) }
}

function leapStakes(chase: Chase, person: Character): string {
  const own = rideOf(chase, person.id)
  const stays = `Miss: ${person.name} stays.`
  return own ? `${stays} Miss by ${FALL_MISS}: ${fallInWords(chase, own)}.` : stays
}

function fallInWords({ rulings }: Chase, car: Car): string {
  const dice = speedDice(rulings, car.speed)
  return dice > 0 ? `falls for ${dice}d6` : 'falls'
}

export function board(context: RuleContext, person: Character, target: Car): void {
  const { chase } = context
  const own = rideOf(chase, person.id)
  const modifier = leapModifier(own, target)
  const resultOf = (margin: number): string => (margin >= 0 ? 'lands' : own && -margin >= FALL_MISS ? 'falls' : 'stays')
  const check =
    modifier &&
    leapCheck(context, person, target, {
      purpose: 'board',
      object: target.name,
      modifiers: [modifier],
      reading: resultOf,
      stakes: () => leapStakes(chase, person),
    })
  const result = resultOf(check?.margin ?? 0)
  if (own && result === 'falls') context.nest(() => fall(context, person, own))
  if (result !== 'lands') return
  if (own) unseat(own, person.id)
  target.passengers = [...target.passengers, person.id]
  person.vehicle = target.id
  person.outside = true
  context.tell({ type: 'boarded', person: person.id, vehicle: target.id })
}

/** Those outside who are not on the driver's side. */
export function boardersOf(chase: Chase, car: Car): Character[] {
  const driver = driverOf(chase, car)
  const side = driver ? sideOf(chase, driver) : car.side
  return occupantsOf(chase, car).filter((person) => person.outside && sideOf(chase, person) !== side)
}

export function shakeOff(context: RuleContext, car: Car): void {
  if (!checkOrLoseControl(context, car, 'shake', 'free')) return
  context.nest(() =>
    context.dice.together(boardersOf(context.chase, car), (person) => {
      if (!isAble(person) || !holdsOn(context, person, car)) fall(context, person, car)
    }),
  )
}

function holdsOn(context: RuleContext, person: Character, car: Car): boolean {
  const check = leapCheck(context, person, car, {
    purpose: 'cling',
    object: car.name,
    reading: (margin) => margin >= 0,
    stakes: () => `Miss: ${person.name} ${fallInWords(context.chase, car)}.`,
  })
  return check.margin >= 0
}

/** The vehicle's speed dice, or half with a Death save, and the person is left behind on foot. */
function fall(context: RuleContext, person: Character, car: Car): void {
  const { speed } = car
  const dice = isDead(person) ? 0 : speedDice(context.chase.rulings, speed)
  const rolled = rollD6s(context, person, dice, 'Fall', 'R8')
  unseat(car, person.id)
  person.vehicle = null
  person.outside = false
  context.tell({ type: 'fell', person: person.id, vehicle: car.id, dice, rolled })
  context.nest(() => saveForHalf(context, person, rolled, { kind: 'fall', speed }, null))
}

export function climb(context: RuleContext, person: Character): void {
  person.outside = !person.outside
  context.tell({ type: 'climbed', person: person.id, outside: person.outside })
}

/** It brings the person inside, and the vehicle over to their side. */
export function takeWheel(context: RuleContext, person: Character, car: Car): void {
  const side = sideOf(context.chase, person)
  giveWheel(car, person.id)
  person.outside = false
  if (car.side === side) return
  car.takenFrom ??= car.side
  car.side = side
  car.gang = null
  context.tell({ type: 'taken', vehicle: car.id, person: person.id, side })
}
