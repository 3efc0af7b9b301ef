import { isAble } from '../../encounter/cast'
import { occupantsOf, rideOf } from '../../encounter/chase'
import type { RuleContext } from '../events'
import type { Character, Chase, Ride } from '../schema'
import { type Check, passes } from './check'
import { type Pace, paceOf } from './pace'
import { skillOf } from './skill'
import { changeStatus, movingPursuers } from './vehicle'

export const EVADE_DCS: Record<Pace, number> = { faster: 12, equal: 12, slower: 18 }
export const DETECTION_DC = 12

/** How the quarry compares with the fastest moving pursuer. */
export function paceOfQuarry(chase: Chase, quarry: Ride): Pace {
  let fastest = 0
  for (const { maxSpeed } of movingPursuers(chase)) fastest = Math.max(fastest, maxSpeed)
  return paceOf(chase.rulings, quarry.maxSpeed, fastest)
}

export function evadeCheck(chase: Chase, quarry: Ride, driver: Character, pace?: Pace): Check {
  const dc = EVADE_DCS[pace ?? paceOfQuarry(chase, quarry)]
  return { person: driver, purpose: 'evade', bonus: skillOf(driver, quarry.kind), dc }
}

/** C5 */
export function evade(context: RuleContext, quarry: Ride, driver: Character, pace?: Pace): void {
  const passed = passes(context, evadeCheck(context.chase, quarry, driver, pace))
  quarry.evadedIn = context.chase.round
  if (!passed) return
  quarry.missedBy = []
  context.nest(() => changeStatus(context, quarry, 'hidden', 'evaded'))
}

/** The pursuers look for a hidden quarry in the round after it evaded. */
export function isSought(chase: Chase, quarry: Ride): boolean {
  return quarry.status === 'hidden' && quarry.evadedIn !== chase.round
}

/** The pursuing vehicles that can still look for it. */
export function searchersFor(chase: Chase, quarry: Ride): Ride[] {
  return movingPursuers(chase).filter(
    (pursuer) => !quarry.missedBy.includes(pursuer.id) && occupantsOf(chase, pursuer).some(isAble),
  )
}

function detectionCheck(person: Character): Check {
  return { person, purpose: 'detect', bonus: person.detection, dc: DETECTION_DC }
}

export function detect(context: RuleContext, person: Character, quarry: Ride): void {
  const { chase } = context
  if (passes(context, detectionCheck(person))) {
    context.nest(() => changeStatus(context, quarry, 'moving', 'found'))
    return
  }
  const pursuer = rideOf(chase, person.id)
  if (pursuer) quarry.missedBy = [...quarry.missedBy, pursuer.id]
  if (chase.rulings.detection === 'one' || searchersFor(chase, quarry).length === 0) {
    context.nest(() => changeStatus(context, quarry, 'escaped', 'lost'))
  }
}
