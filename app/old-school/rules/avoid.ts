import { fraction } from '../../text/words'
import type { RuleContext } from '../events'
import type { Rulings } from '../rulings'
import type { Car, Obstacle } from '../schema'
import { armorFraction, obstacleMultiplier } from './armor'
import { hitObstacle, isStoppedByObstacle, obstacleDice, slowAfterObstacle } from './collision'
import { controlReading, loseControl, type Room } from './control'
import { driveCheck } from './drive-check'
import { isHazard, meetHazard } from './hazards'
import { isDisabled } from './vehicle'

/** O10: a check at the obstacle's own modifier. */
export function avoid(context: RuleContext, car: Car, obstacle: Obstacle): void {
  if (isHazard(obstacle)) {
    meetHazard(context, car, obstacle)
    return
  }
  const check = driveCheck(context, car, {
    purpose: 'obstacle',
    object: obstacle.name,
    modifiers: [{ label: obstacle.name, value: obstacle.modifier }],
    reading: (margin) => controlReading(margin, car, roomAfter(car, obstacle)),
    stakes: (_, rulings) => obstacleStakes(rulings, car, obstacle),
  })
  if (check && check.margin < 0) context.nest(() => missObstacle(context, car, obstacle, check.margin))
}

/** The vehicle collides, and then loses control by its miss, in the order of a ram. */
export function missObstacle(context: RuleContext, car: Car, obstacle: Obstacle, margin: number): void {
  hitObstacle(context, car, obstacle, car.speed)
  if (!isDisabled(car)) loseControl(context, car, margin, roomAfter(car, obstacle))
  slowAfterObstacle(context, car, obstacle)
}

export function roomAfter(car: Car, obstacle: Obstacle): Room {
  return isStoppedByObstacle(car, obstacle) ? 'pinned' : 'free'
}

export function obstacleStakes(rulings: Rulings, car: Car, obstacle: Obstacle): string {
  const dice = `${obstacleDice(rulings, obstacle, car.speed)}d6`
  if (obstacle.pedestrians) return `Miss: they take ${dice}, and ${car.name} loses control.`
  const times = obstacleMultiplier(rulings, obstacle.armor) * armorFraction(rulings, car.armor, obstacle.armor)
  const damage = times === 0 ? 'no damage' : times === 1 ? dice : `${dice} × ${fraction(times)}`
  return `Miss: ${car.name} takes ${damage}, then ${isStoppedByObstacle(car, obstacle) ? 'stops dead' : 'loses control'}.`
}
