import type { Car, Chase, Obstacle } from '../schema'

/** O10: the nearest that the vehicle has not met, up to `end`. Traffic that is no slower than it is never met. */
export function nextObstacle(chase: Chase, car: Car, end: number, speed: number): Obstacle | undefined {
  let nearest: Obstacle | undefined
  for (const obstacle of chase.obstacles) {
    const { position } = obstacle
    if (position < car.position || position > end || obstacle.speed >= speed) continue
    if ((!nearest || position < nearest.position) && !car.met.includes(obstacle.id)) nearest = obstacle
  }
  return nearest
}

/** An obstacle is met once by each vehicle, where it lies. */
export function meet(car: Car, obstacle: Obstacle): void {
  car.position = obstacle.position
  if (!car.met.includes(obstacle.id)) car.met = [...car.met, obstacle.id]
}

/** The one that the vehicle met last, while it is still there. */
export function obstacleReached(chase: Chase, car: Car): Obstacle | undefined {
  return chase.obstacles.find(({ id, position }) => id === car.met.at(-1) && position === car.position)
}
