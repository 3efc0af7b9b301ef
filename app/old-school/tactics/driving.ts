import type { CommandTo } from '../commands'
import { moveEnd } from '../rules/move'
import { nextObstacle } from '../rules/obstacles'
import { gapTo, isInReach } from '../rules/reach'
import { cruisingSpeed, FEET_PER_MPH, legalSpeeds, MPH_PER_DIE, topSpeed } from '../rules/speed'
import type { Car, Chase } from '../schema'

/** Hard enough to matter, and not so hard as to wreck the rammer. */
const RAMMING_MPH = 2 * MPH_PER_DIE

/** The quarry flees and the pursuers follow, whatever else they do. */
export function speedFor(chase: Chase, car: Car, enemy: Car | undefined, tactic: string): number {
  const { least, most } = legalSpeeds(chase.rulings, car)
  if (tactic === 'flee-flat-out') return most
  const wanted = car.side === 'quarry' ? carefulSpeed(chase, car) : enemy ? speedToDrawLevel(car, enemy) : 0
  return Math.max(least, Math.min(most, wanted))
}

/** Speed costs nothing until there is a check to make. */
function carefulSpeed(chase: Chase, car: Car): number {
  const top = topSpeed(car)
  return car.blownTires > 0 || nextObstacle(chase, car, moveEnd(car, top), top) ? cruisingSpeed(top) : top
}

function speedToDrawLevel(car: Car, enemy: Car): number {
  const end = enemy.move === 'ready' ? moveEnd(enemy, enemy.speed) : enemy.position
  return Math.floor((end - car.origin) / FEET_PER_MPH)
}

/** From behind if the vehicle can go fast enough, or else a sideswipe at one alongside. */
export function ramAt(chase: Chase, car: Car, enemy: Car): CommandTo<'ram'> | null {
  const { least, most } = legalSpeeds(chase.rulings, car)
  const gap = gapTo(car, enemy)
  const closing = Math.max(RAMMING_MPH, Math.ceil(gap / FEET_PER_MPH))
  const speed = Math.max(least, Math.min(most, enemy.speed + closing))
  const ram = { do: 'ram', vehicle: car.id, target: enemy.id } as const
  if (gap >= 0 && speed > enemy.speed && isInReach(car, enemy, speed, 'rear')) return { ...ram, speed, impact: 'rear' }
  return car.speed > 0 && isInReach(car, enemy, car.speed, 'sideswipe') ? { ...ram, impact: 'sideswipe' } : null
}
