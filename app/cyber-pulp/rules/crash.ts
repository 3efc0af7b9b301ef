import { isDead } from '../../encounter/cast'
import { ableDriver, driverOf, rideOf } from '../../encounter/chase'
import { figure } from '../../text/words'
import type { Cause, EventOf, RuleContext } from '../events'
import type { Character, Person, Ride } from '../schema'
import { type Check, passes } from './check'
import type { Condition } from './condition'
import { become, stunThoseAboard, sufferForATurn } from './harm'
import { skillOf, trainingOf } from './skill'
import { isMount, isMoving } from './vehicle'

export const CRASH_DC = 18
export const CRASH_SAVE_DC = 18
export const RIDER_SAVE_DC = 18
export const HELMET_SAVE_DC = 12

export function riderSaveDc({ helmet }: Pick<Person, 'helmet'>): number {
  return helmet ? HELMET_SAVE_DC : RIDER_SAVE_DC
}

/** C3, or C4 for a mount. */
export function crash(context: RuleContext, ride: Ride, cause: Cause): void {
  const moving = isMoving(ride)
  const how = howItCrashes(ride)
  writeOff(context, ride, how, cause)
  context.nest(() => {
    const harm: Cause = { kind: how === 'thrown' ? 'thrown' : 'crash', vehicle: ride.id }
    if (how !== 'thrown' && ridesItOut(context, ride, how, !moving && cause.kind !== 'call')) {
      stunThoseAboard(context, ride, harm)
      return
    }
    context.eachAboard(ride, how, (person) => {
      if (isDead(person)) return
      const saved = how !== 'fell' && passes(context, crashSave(person, how))
      const spared = how === 'thrown' ? 'stunned' : 'unconscious'
      if (how === 'fell') spareOrKill(context, person, saved, spared, harm)
      else context.nest(() => spareOrKill(context, person, saved, spared, harm))
    })
  })
}

export function howItCrashes(ride: Pick<Ride, 'kind' | 'status'>): 'thrown' | 'fell' | 'crashed' {
  if (isMount(ride)) return 'thrown'
  return isMoving(ride) && ride.kind === 'aircraft' ? 'fell' : 'crashed'
}

/** The vehicle is a total loss. */
export function writeOff(context: RuleContext, ride: Ride, how: EventOf<'crash'>['how'], cause: Cause): void {
  context.tell({ type: 'crash', vehicle: ride.id, before: ride.status, how, cause })
  ride.status = 'crashed'
}

/** C2: a moving vehicle whose driver has just been put out crashes at once. */
export function crashIfDriverDown(context: RuleContext, person: Character, other: string | null): void {
  const ride = rideOf(context.chase, person.id)
  if (
    ride &&
    isMoving(ride) &&
    driverOf(context.chase, ride) === person &&
    !context.isStill(person, ({ hp }) => hp > 0)
  ) {
    crash(context, ride, { kind: 'driver-down', driver: person.id, other })
  }
}

/** C2: a vehicle that is hit while it stands gets no check. */
function ridesItOut(context: RuleContext, ride: Ride, how: 'crashed' | 'fell', hitStanding: boolean): boolean {
  const driver = ableDriver(context.chase, ride)
  const check = driver && !hitStanding ? crashCheck(ride, driver, how) : null
  if (check) return passes(context, check)
  const unfit = driver ? 'untrained' : 'no-driver'
  context.tell({ type: 'noCheck', vehicle: ride.id, why: hitStanding ? 'standing' : unfit })
  return false
}

/** An untrained driver fails without one. */
export function crashCheck(ride: Ride, driver: Character, how: 'crashed' | 'fell'): Check | null {
  if (trainingOf(driver) === 'untrained') return null
  return {
    person: driver,
    purpose: how === 'fell' ? 'landing' : 'crash',
    bonus: skillOf(driver, ride.kind),
    dc: CRASH_DC,
  }
}

export function crashSave(person: Character, how: 'crashed' | 'thrown'): Check {
  const dc = how === 'thrown' ? riderSaveDc(person) : CRASH_SAVE_DC
  return { person, purpose: how === 'thrown' ? 'thrown' : 'wreck', bonus: person.fort, dc }
}

function spareOrKill(context: RuleContext, person: Character, saved: boolean, spared: Condition, cause: Cause): void {
  if (saved || spendsXp(context, person, spared, cause)) sufferForATurn(context, person, spared, cause)
  else become(context, person, 'dead', null, cause)
}

function spendsXp(context: RuleContext, person: Character, spared: Condition, cause: Cause): boolean {
  const cost = context.chase.rulings.xpToSurvive
  const before = person.xp
  if (before < cost) return false
  const accepted = context.dice.accepts({
    for: 'spendXp',
    by: person.id,
    question: () => ({
      title: `${person.name}, spend ${figure(cost)} XP to survive?`,
      topic: 'XP to survive',
      rule: 'C3',
      stakes: `Yes: ${spared} for a turn, with ${figure(before - cost)} XP left. No:\u00a0dead.`,
    }),
  })
  if (!accepted) return false
  person.xp -= cost
  context.tell({ type: 'xpSpent', person: person.id, before, after: person.xp, cause })
  return true
}
