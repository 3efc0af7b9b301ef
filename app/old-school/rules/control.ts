import type { Modifier } from '../../dice/modifiers'
import type { RuleContext } from '../events'
import type { Car } from '../schema'
import { driveCheck, type Purpose } from './drive-check'
import { holdFailOrRoll, mishapOf, ROLL_MISS } from './mishap'
import { roll } from './roll'
import { slide } from './slide'
import { halt } from './vehicle'

export const SKID_RECOVERY: Modifier = { label: 'skid', value: -2 }
export const SPIN_RECOVERY: Modifier = { label: 'spin', value: -8 }

/** A vehicle is `pinned` when an impact stops it: it still checks, but goes nowhere. */
export type Room = 'free' | 'pinned'

/** Whether the driver made the check and passed it. */
export function checkOrLoseControl(
  context: RuleContext,
  car: Car,
  purpose: Purpose,
  room: Room,
  ...modifiers: Modifier[]
): boolean {
  const check = driveCheck(context, car, {
    purpose,
    modifiers,
    reading: (margin) => controlReading(margin, car, room),
    stakes: room === 'free' ? losesControl : rollsOnTheSpot,
  })
  if (check && check.margin < 0) context.nest(() => loseControl(context, car, check.margin, room))
  return check !== undefined && check.margin >= 0
}

export function controlReading(margin: number, car: Car, room: Room): string {
  return room === 'free' ? mishapOf(margin, car.speed) : holdFailOrRoll(margin, car.speed)
}

function losesControl(car: Car): string {
  return `Miss: ${car.name} loses control.`
}

function rollsOnTheSpot(car: Car): string {
  const rolls = mishapOf(-ROLL_MISS, car.speed) === 'roll'
  return `The impact stops ${car.name} either way.${rolls ? ` Miss by ${ROLL_MISS}: it rolls.` : ''}`
}

/** O3 */
export function loseControl(context: RuleContext, car: Car, margin: number, room: Room): void {
  const mishap = mishapOf(margin, car.speed)
  if (mishap === 'roll') roll(context, car, room)
  else if (room === 'pinned') context.tell({ type: 'halted', vehicle: car.id, why: 'pinned', slid: 0 })
  else if (mishap === 'skid') skid(context, car)
  else spin(context, car)
}

function slideFeet(speed: number): number {
  return Math.floor(speed / 2)
}

/** A skid slides half the speed in feet; the driver then recovers at −2 or stops. */
function skid(context: RuleContext, car: Car): void {
  const feet = slideFeet(car.speed)
  context.tell({ type: 'skid', vehicle: car.id, feet })
  const speedLeft = context.nest(() => slide(context, car, feet, car.speed))
  if (speedLeft === 0) return
  const recovery = recover(context, car, 'skid', SKID_RECOVERY)
  if (recovery === 'hold') car.speed = speedLeft
  else stopOrRoll(context, car, recovery, 0)
}

/** A spin takes the round; the driver recovers at −8, or slides and stops facing that way. */
function spin(context: RuleContext, car: Car): void {
  const facing = context.dice.roll({
    for: 'facing',
    by: car.id,
    count: 1,
    sides: 8,
    incidental: true,
    reading: () => 'any',
    question: () => ({
      title: `Roll a d8 for ${car.name}’s facing`,
      topic: 'Spin',
      rule: 'O3',
      stakes: '1 is ahead, then clockwise.',
    }),
  })
  context.tell({ type: 'spin', vehicle: car.id, facing })
  car.move = 'lost'
  const recovery = recover(context, car, 'spin', SPIN_RECOVERY)
  if (recovery === 'hold') return
  car.facing = facing
  const feet = slideFeet(car.speed)
  if (context.nest(() => slide(context, car, feet, car.speed)) > 0) stopOrRoll(context, car, recovery, feet)
}

/** Recovery never re-enters the table, and without an able driver there is none. */
function recover(context: RuleContext, car: Car, purpose: Purpose, modifier: Modifier): string {
  const check = driveCheck(context, car, {
    purpose,
    modifiers: [modifier],
    reading: (margin) => recoveryOf(margin, car),
    stakes: (_, { rolloverChance }) => {
      const mayRoll = rolloverChance > 0 && mishapOf(-ROLL_MISS, car.speed) === 'roll'
      return `Miss: ${car.name} stops.${mayRoll ? ` Miss by ${ROLL_MISS}: it may roll.` : ''}`
    },
  })
  return check ? recoveryOf(check.margin, car) : 'miss'
}

function recoveryOf(margin: number, car: Car): string {
  const result = holdFailOrRoll(margin, car.speed)
  return result === 'roll' ? 'may roll' : result
}

function stopOrRoll(context: RuleContext, car: Car, recovery: string, slid: number): void {
  context.nest(() => {
    if (recovery === 'may roll' && rollsOver(context, car)) return roll(context, car, 'free')
    halt(car)
    context.tell({ type: 'halted', vehicle: car.id, why: 'skid', slid })
  })
}

function rollsOver(context: RuleContext, car: Car): boolean {
  const chance = context.chase.rulings.rolloverChance
  if (chance === 0 || chance === 100) return chance === 100
  const die = context.dice.roll({
    for: 'rollover',
    by: car.id,
    count: 1,
    sides: 100,
    incidental: true,
    reading: (face) => face <= chance,
    question: () => ({
      title: `Roll a d100 to see if ${car.name} stays upright`,
      topic: 'Roll',
      rule: 'O3',
      needs: `${chance + 1}+`,
    }),
  })
  context.tell({ type: 'rolloverChance', vehicle: car.id, die, chance, rolls: die <= chance })
  return die <= chance
}
