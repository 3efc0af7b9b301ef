import type { CommandTo } from '../commands'
import { gapTo, isInReach, speedToDrawLevel, wayOfMove } from '../rules/position'
import { cruisingSpeed, FEET_PER_MPH, legalSpeeds, MPH_PER_DIE, topSpeed } from '../rules/speed'
import type { Car, Chase } from '../schema'

/** Hard enough to matter, and not so hard as to wreck the rammer. */
const RAMMING_MPH = 2 * MPH_PER_DIE

/** The quarry flees and the pursuers follow, whatever else they do. Only flat out does anyone rush into a check. */
export function speedFor(chase: Chase, car: Car, enemy: Car | undefined, tactic: string): number {
  const { least, most } = legalSpeeds(chase.rulings, car)
  if (tactic === 'flee-flat-out') return most
  const top = topSpeed(car)
  const toFollow = enemy ? speedToDrawLevel(chase, car, enemy) : 0
  const wanted = Math.min(most, car.side === 'quarry' ? top : toFollow)
  const mustCheck = car.blownTires > 0 || wayOfMove(chase, car, wanted).waypoints.length > 0
  return Math.max(least, mustCheck ? Math.min(wanted, cruisingSpeed(top)) : wanted)
}

/** From behind if the vehicle can go fast enough, or else a sideswipe at one alongside. */
export function ramAt(chase: Chase, car: Car, enemy: Car): CommandTo<'ram'> | null {
  const { least, most } = legalSpeeds(chase.rulings, car)
  const gap = gapTo(car, enemy)
  const toReach = enemy.speed + Math.ceil(gap / FEET_PER_MPH)
  const toHurt = Math.min(topSpeed(car), enemy.speed + RAMMING_MPH)
  const speed = Math.max(least, Math.min(most, Math.max(toReach, toHurt)))
  const fromBehind = gap >= 0 && speed > enemy.speed && isInReach(car, enemy, speed, 'rear')
  if (fromBehind) return { do: 'ram', vehicle: car.id, target: enemy.id, speed, impact: 'rear' }
  const alongside = car.speed > 0 && isInReach(car, enemy, car.speed, 'sideswipe')
  return alongside ? { do: 'ram', vehicle: car.id, target: enemy.id, impact: 'sideswipe' } : null
}
