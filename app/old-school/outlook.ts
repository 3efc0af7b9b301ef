import { feet } from '../text/words'
import { PUSHED_MOVES_PER_ROLL } from './rules/motor'
import { moveEnd } from './rules/move'
import { nextObstacle } from './rules/obstacles'
import { topSpeed } from './rules/speed'
import type { Car, Chase } from './schema'

/** Each thing that would call for a roll in a move at this speed. */
export function risksOfMove(chase: Chase, car: Car, speed: number): string[] {
  const risks: string[] = []
  const obstacle = speed > 0 ? nextObstacle(chase, car, moveEnd(car, speed), speed) : undefined
  if (car.onFlat && car.speed > 0) risks.push(`A blown tire calls for a check first, at ${car.speed} mph.`)
  if (obstacle) risks.push(`${obstacle.name} after ${feet(obstacle.position - car.position)} calls for a check.`)
  if (speed > topSpeed(car) && car.pushedMoves === PUSHED_MOVES_PER_ROLL - 1) risks.push('This push risks the motor.')
  return risks
}

/** Where the vehicle ends the round, if nothing stops what is left of its move. */
export function positionAfterRound(car: Car, speed: number): number {
  const hasMoveLeft = car.move === 'ready' || car.move === 'resumed'
  return hasMoveLeft ? Math.max(car.position, moveEnd(car, speed)) : car.position
}
