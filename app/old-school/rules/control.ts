import type { Modifier } from '../../dice/modifiers'
import type { Table } from '../events'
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

export function checkOrLoseControl(table: Table, car: Car, purpose: Purpose, room: Room, modifier?: Modifier): void {
  const check = driveCheck(table, car, {
    purpose,
    modifier,
    reading: (margin) => controlReading(margin, car, room),
    stakes: room === 'free' ? losesControl : rollsOnTheSpot,
  })
  if (check && check.margin < 0) table.nest(() => loseControl(table, car, check.margin, room))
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
export function loseControl(table: Table, car: Car, margin: number, room: Room): void {
  const mishap = mishapOf(margin, car.speed)
  if (mishap === 'roll') roll(table, car, room)
  else if (room === 'pinned') table.tell({ type: 'halted', vehicle: car.id, why: 'pinned', slid: 0 })
  else if (mishap === 'skid') skid(table, car)
  else spin(table, car)
}

function slideFeet(speed: number): number {
  return Math.floor(speed / 2)
}

/** A skid slides half the speed in feet; the driver then recovers at −2 or stops. */
function skid(table: Table, car: Car): void {
  const feet = slideFeet(car.speed)
  table.tell({ type: 'skid', vehicle: car.id, feet })
  const speedLeft = table.nest(() => slide(table, car, feet, car.speed))
  if (speedLeft === 0) return
  const recovery = recover(table, car, 'skid', SKID_RECOVERY)
  if (recovery === 'hold') car.speed = speedLeft
  else stopOrRoll(table, car, recovery, 0)
}

/** A spin takes the round; the driver recovers at −8, or slides and stops facing that way. */
function spin(table: Table, car: Car): void {
  const facing = table.dice.roll({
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
  table.tell({ type: 'spin', vehicle: car.id, facing })
  car.move = 'lost'
  const recovery = recover(table, car, 'spin', SPIN_RECOVERY)
  if (recovery === 'hold') return
  car.facing = facing
  const feet = slideFeet(car.speed)
  if (table.nest(() => slide(table, car, feet, car.speed)) > 0) stopOrRoll(table, car, recovery, feet)
}

/** Recovery never re-enters the table, and without an able driver there is none. */
function recover(table: Table, car: Car, purpose: Purpose, modifier: Modifier): string {
  const check = driveCheck(table, car, {
    purpose,
    modifier,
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

function stopOrRoll(table: Table, car: Car, recovery: string, slid: number): void {
  table.nest(() => {
    if (recovery === 'may roll' && rollsOver(table, car)) return roll(table, car, 'free')
    halt(car)
    table.tell({ type: 'halted', vehicle: car.id, why: 'skid', slid })
  })
}

function rollsOver(table: Table, car: Car): boolean {
  const chance = table.chase.rulings.rolloverChance
  if (chance === 0 || chance === 100) return chance === 100
  const die = table.dice.roll({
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
  table.tell({ type: 'rolloverChance', vehicle: car.id, die, chance, rolls: die <= chance })
  return die <= chance
}
