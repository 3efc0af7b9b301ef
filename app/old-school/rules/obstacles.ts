import type { Car, Chase, Obstacle } from '../schema'

/** O10: traffic that is no slower than the vehicle is never met. */
export function isInTheWay(obstacle: Obstacle, car: Car, end: number, speed: number): boolean {
  return obstacle.position >= car.position && obstacle.position <= end && obstacle.speed < speed
}

/** Those in the way up to `end` that the vehicle has not met, the nearest first. */
export function obstaclesAhead(chase: Chase, car: Car, end: number, speed: number): Obstacle[] {
  const ahead = chase.obstacles.filter((obstacle) => isInTheWay(obstacle, car, end, speed))
  if (ahead.length === 0) return ahead
  const met = new Set(car.met)
  return ahead.filter(({ id }) => !met.has(id)).sort((one, other) => one.position - other.position)
}

export function nextObstacle(chase: Chase, car: Car, end: number, speed: number): Obstacle | undefined {
  return obstaclesAhead(chase, car, end, speed)[0]
}

/** An obstacle is met once by each vehicle, where it lies. */
export function meet(car: Car, obstacle: Obstacle): void {
  car.position = obstacle.position
  car.met = car.met.concat(obstacle.id)
}

/** The one that the vehicle met last, while it is still there. */
export function obstacleReached(chase: Chase, car: Car): Obstacle | undefined {
  return chase.obstacles.find(({ id, position }) => id === car.met.at(-1) && position === car.position)
}
