import type { RuleContext } from '../events'
import type { Car } from '../schema'
import { hitObstacle, isLighter } from './collision'
import { advanceTo, markMet, wayAhead } from './position'
import { halt } from './vehicle'

/**
 * O3: a slide or roll hits each obstacle on its way, at the speed it had. Only pedestrians and what has less armor let it
 * go on, and it passes over hazards (R2). Gives the speed that a recovery would keep, which is 0 once it has been stopped.
 */
export function slide(context: RuleContext, car: Car, feet: number, speed: number, tumbling: boolean = false): number {
  const { waypoints, end } = wayAhead(context.chase, car, feet, speed)
  let speedLeft = speed
  for (const waypoint of waypoints) {
    if (!('obstacle' in waypoint)) continue
    const { obstacle } = waypoint
    advanceTo(car, waypoint)
    markMet(car, obstacle)
    if (obstacle.kind !== 'solid') continue
    hitObstacle(context, car, obstacle, speed)
    if (obstacle.pedestrians) continue
    if (!isLighter(obstacle.armor, car.armor) || (car.hp === 0 && !tumbling)) {
      if (car.hp > 0) context.tell({ type: 'halted', vehicle: car.id, why: 'impact', slid: 0 })
      halt(car)
      return 0
    }
    if (obstacle.speed > 0) speedLeft = Math.min(speedLeft, obstacle.speed)
  }
  advanceTo(car, end)
  return speedLeft
}
