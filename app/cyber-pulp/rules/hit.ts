import { ableDriver } from '../../encounter/chase'
import type { Cause, RuleContext } from '../events'
import type { Rulings } from '../rulings'
import type { Character, Ride, WeaponClass } from '../schema'
import { type Check, passes } from './check'
import { crash, writeOff } from './crash'
import { skillOf } from './skill'
import { isArmored, isMoving, KIND_TRAITS, type Kind } from './vehicle'

export const HIT_DC = 12
/** The natural die from which small arms or melee crash a car or aircraft outright. */
export const CRASHING_DIE = 18

/** `check` is a Driver check or a crash; `ruin` is a total loss that harms nobody aboard. */
export type HitResult = 'nothing' | 'check' | 'ruin' | 'crash'

/** C2's table of hits, with the ruling on standing vehicles. */
export function hitResultOf(rulings: Rulings, kind: Kind, moving: boolean, by: WeaponClass, die: number): HitResult {
  const { build } = KIND_TRAITS[kind]
  if (by === 'high-energy' || by === 'cannon') return 'crash'
  if (by === 'explosive') return build !== 'armor' || rulings.explosivesHurtArmor ? 'crash' : 'nothing'
  if (build === 'armor') return 'nothing'
  if (build === 'mount' || die >= CRASHING_DIE) return moving ? 'crash' : 'ruin'
  return moving ? 'check' : 'nothing'
}

export function canHarm(rulings: Rulings, kind: Kind, by: WeaponClass): boolean {
  return hitResultOf(rulings, kind, true, by, CRASHING_DIE) !== 'nothing'
}

export function hitVehicle(context: RuleContext, ride: Ride, by: WeaponClass, die: number, cause: Cause): void {
  if (ride.status === 'crashed') {
    context.tell({ type: 'unharmed', vehicle: ride.id, why: 'wreck', by })
    return
  }
  const effect = hitResultOf(context.chase.rulings, ride.kind, isMoving(ride), by, die)
  if (effect === 'nothing') {
    context.tell({ type: 'unharmed', vehicle: ride.id, why: isArmored(ride) ? 'armor' : 'standing', by })
  } else if (effect === 'ruin') writeOff(context, ride, 'ruined', cause)
  else if (effect === 'crash' || !keepsControl(context, ride)) crash(context, ride, cause)
}

export function controlCheck(ride: Ride, driver: Character): Check {
  return { person: driver, purpose: 'hit', bonus: skillOf(driver, ride.kind), dc: HIT_DC }
}

export function keepsControl(context: RuleContext, ride: Ride): boolean {
  const driver = ableDriver(context.chase, ride)
  return driver !== undefined && passes(context, controlCheck(ride, driver))
}
