import { isAble, isDead } from '../../encounter/cast'
import { findById, isVehicle, occupantsOf, rideOf } from '../../encounter/chase'
import { closeRound, type RoundRules } from '../../encounter/round'
import { finishTurn } from '../../encounter/turns'
import type { Event, RuleContext } from '../events'
import type { Character, Chase, Ride } from '../schema'
import { crashIfDriverDown } from './crash'
import { isOut, outcomeOf } from './ending'
import { isSought } from './evade'
import { become, injure } from './harm'
import { changeStatus } from './vehicle'

export const roundRules: RoundRules<Chase, Event> = {
  isOut,
  outcome: outcomeOf,
  canSuffer: (bearer) => !isVehicle(bearer) && !isDead(bearer),
  suffer(context, person, amount, note): void {
    if (!isVehicle(person)) injure(context, person, amount, { kind: 'call', note })
  },
  aftermath(context, hurt): void {
    for (const ride of context.apart(context.chase.vehicles)) {
      const driver = findById(hurt, ride.driver)
      if (driver) crashIfDriverDown(context, driver, null)
    }
  },
}

export function endRound(context: RuleContext): void {
  const { chase } = context
  for (const ride of chase.vehicles) if (isSought(chase, ride)) changeStatus(context, ride, 'escaped', 'lost')
  for (const person of chase.people) {
    if (person.stunnedUntil !== null && person.stunnedUntil <= chase.round) become(context, person, 'ok', null, null)
  }
  closeRound(context, roundRules)
  chase.round++
  chase.order = []
  chase.gunfire = false
}

/** Whether they have a weapon of their own or man a mounted one, and have yet to use it this round. */
export function hasShotLeft(person: Character, ride: Ride): boolean {
  if (person.acted || !isAble(person)) return false
  return person.weapons.length > 0 || ride.weapons.some(({ gunner }) => gunner === person.id)
}

/** A vehicle's turn is over once everyone aboard who is armed has attacked. */
export function finishAttack(chase: Chase, attacker: Character): void {
  attacker.acted = true
  const ride = rideOf(chase, attacker.id)
  if (!ride) finishTurn(chase, attacker.id)
  else if (!occupantsOf(chase, ride).some((person) => hasShotLeft(person, ride))) finishTurn(chase, ride.id)
}
