import * as z from 'zod'
import type { Roll } from '../dice/port'
import { flag, id, listOf, oneOf, yesOrNo } from '../input/fields'
import { SIDES } from './cast'
import { type Chase, findById } from './chase'
import { sideOf } from './sides'

/** Who rolls real dice. The app rolls for everyone else. */
export const rollersSchema = z
  .strictObject({
    sides: listOf(oneOf(SIDES)).default([]),
    /** Exceptions to their side. */
    people: listOf(z.strictObject({ id, rolls: yesOrNo })).default([]),
    /** Whether they also roll for facing, distance and the like. */
    incidental: flag,
  })
  .prefault({})

export type Rollers = z.output<typeof rollersSchema>

/** A vehicle's dice are its driver's. */
export function rollsOwnDice(rollers: Rollers, chase: Chase, by: string): boolean {
  const vehicle = findById(chase.vehicles, by)
  const person = findById(chase.people, by)
  const side = vehicle?.side ?? (person ? sideOf(chase, person) : by)
  return findById(rollers.people, vehicle ? vehicle.driver : by)?.rolls ?? rollers.sides.some((one) => one === side)
}

export function isAsked(rollers: Rollers, chase: Chase, roll: Roll): boolean {
  return (!roll.incidental || rollers.incidental) && rollsOwnDice(rollers, chase, roll.by) && canMatter(roll)
}

/** A check, save or attack cannot matter if its best and worst faces come to the same thing. */
function canMatter({ sides, reading }: Roll): boolean {
  return sides !== 20 || !reading || reading(1) !== reading(20)
}
