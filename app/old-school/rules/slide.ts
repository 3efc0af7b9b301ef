import type { RuleContext } from '../events'
import type { Car } from '../schema'
import { hitObstacle, isLighter } from './collision'
import { meet, obstaclesAhead } from './obstacles'
import { halt } from './vehicle'

/**
 * O3: a slide or roll hits each obstacle on its way, at the speed it had. Only pedestrians and what has less armor let it
 * go on. Gives the speed that a recovery would keep, which is 0 once it has been stopped.
 */
export function slide(context: RuleContext, car: Car, feet: number, speed: number, tumbling: boolean = false): number {
  const end = car.position + feet
  let speedLeft = speed
  for (const obstacle of obstaclesAhead(context.chase, car, end, speed)) {
    meet(car, obstacle)
    hitObstacle(context, car, obstacle, speed)
    if (obstacle.pedestrians) continue
    if (!isLighter(obstacle.armor, car.armor) || (car.hp === 0 && !tumbling)) {
      if (car.hp > 0) context.tell({ type: 'halted', vehicle: car.id, why: 'impact', slid: 0 })
      halt(car)
      return 0
    }
    if (obstacle.speed > 0) speedLeft = Math.min(speedLeft, obstacle.speed)
  }
  car.position = end
  return speedLeft
}
