import { findById, rideOf } from '../../encounter/chase'
import type { CommandTo, Impact } from '../commands'
import type { Car, Chase, Obstacle } from '../schema'
import { isObstacle } from './ram'
import { feetPerRound } from './speed'

/** About a car's length. */
const ALONGSIDE_FEET = 15

/** O10: gaps are measured at the start of the round, so that winning initiative never leapfrogs anyone. */
export function gapTo(car: Car, target: Car | Obstacle): number {
  return (isObstacle(target) ? target.position : target.start) - car.start
}

/** Whether the two are alongside, or would close the gap this round with the rammer at `speed`. */
export function isInReach(rammer: Car, target: Car | Obstacle, speed: number, impact: Impact): boolean {
  const gap = gapTo(rammer, target)
  if (Math.abs(gap) <= ALONGSIDE_FEET) return true
  if (isObstacle(target)) return gap > 0 && gap <= feetPerRound(speed)
  if (impact === 'head-on') return Math.abs(gap) <= feetPerRound(speed + target.speed)
  const closing = feetPerRound(speed - target.speed)
  return gap > 0 ? closing >= gap : closing <= gap
}

/** Null when either is on foot, and so has no place on the road. */
export function rangeOf(
  chase: Chase,
  { attacker, target }: Pick<CommandTo<'attack'>, 'attacker' | 'target'>,
): number | null {
  const from = rideOf(chase, attacker)
  const to = findById(chase.vehicles, target) ?? rideOf(chase, target)
  return from && to ? Math.abs(gapTo(from, to)) : null
}
