import { isDead } from '../../encounter/cast'
import { isVehicle } from '../../encounter/chase'
import type { Outcome } from '../../encounter/ending'
import { closeRound, type RoundRules } from '../../encounter/round'
import type { Event, RuleContext } from '../events'
import type { Chase } from '../schema'
import { damageVehicle } from './damage'
import { layDrops } from './drop'
import { isOut, outcomeOf, placeRacers } from './ending'
import { finishMove } from './move'
import { injure } from './occupants'
import { beginRound } from './position'
import { isDisabled } from './vehicle'

export const roundRules: RoundRules<Chase, Event> = {
  isOut,
  canSuffer: (bearer) => (isVehicle(bearer) ? !isDisabled(bearer) : !isDead(bearer)),
  suffer(context, bearer, amount, name): void {
    const cause = { kind: 'effect', name } as const
    if (isVehicle(bearer)) damageVehicle(context, bearer, { cause, rolled: amount, multiplier: 1, fraction: 1 })
    else injure(context, bearer, amount, cause, null, null)
  },
  outcome: outcomeOf,
}

/** The last places are given before the race is called over. */
function raceRules(context: RuleContext): RoundRules<Chase, Event> {
  function outcome(chase: Chase): Outcome | null {
    placeRacers(context)
    return outcomeOf(chase)
  }
  return { ...roundRules, outcome }
}

/** Each vehicle that has not moved drives at its speed, in the order listed. */
export function endRound(context: RuleContext): void {
  const { chase } = context
  const { race } = chase.ending
  // In a race, each one's place depends on where the others end.
  for (const car of race ? chase.vehicles : context.apart(chase.vehicles)) finishMove(context, car)
  for (const car of chase.vehicles) layDrops(context, car)
  closeRound(context, race ? raceRules(context) : roundRules)
  // Stragglers are still placed once the race has its outcome.
  if (race) placeRacers(context)
  // One that was taken out of the chase comes back with a whole move.
  for (const car of [...chase.vehicles, ...chase.departed.vehicles]) {
    if (!car.pushedThisRound && chase.rulings.pushRounds === 'consecutive') car.pushedMoves = 0
    car.pushedThisRound = false
    car.onFlat = car.blownTires > 0
    beginRound(car)
  }
  const keepsOrder = chase.rulings.initiativeEvery === 'encounter'
  chase.order = keepsOrder ? chase.order.map((turn) => ({ ...turn, done: false })) : []
  chase.round++
}
