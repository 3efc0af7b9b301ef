import { spotAfterRound } from '../../../app/old-school/rules/position'
import { speedLimit } from '../../../app/old-school/rules/speed'
import { canMove } from '../../../app/old-school/rules/vehicle'
import type { Car, Chase, Obstacle } from '../../../app/old-school/schema'
import type { Spot } from './road-layout'

/** `start` is where a vehicle that has moved began the round; `horizon` only keeps road in view for the coming move. */
export type RoadMark = Spot & { key: string } & (
    | { kind: 'car'; car: Car }
    | { kind: 'start'; car: Car }
    | { kind: 'obstacle'; obstacle: Obstacle }
    | { kind: 'horizon' }
  )

const MOST_OBSTACLES = 4
const LABEL_ROOM = 124
const START_ROOM = 84

/** Past this many, labels take two rows and vehicles are drawn where they began the round. */
const MOST_IN_ONE_ROW = 6

export function isCrowded(chase: Chase): boolean {
  return chase.vehicles.length > MOST_IN_ONE_ROW
}

/** The next few for the vehicle in focus, or with none, for the last on the road that can still move. */
function obstaclesInView(chase: Chase, focus: Car | undefined): Obstacle[] {
  const from = focus?.start ?? Math.min(...chase.vehicles.filter(canMove).map((car) => car.start))
  return chase.obstacles
    .filter(({ position }) => position >= from || !Number.isFinite(from))
    .sort((one, other) => one.position - other.position)
    .slice(0, MOST_OBSTACLES)
}

/** Sorted by distance. */
export function roadMarks(chase: Chase, focus: Car | undefined): RoadMark[] {
  const crowded = isCrowded(chase)
  const room = crowded ? LABEL_ROOM / 2 : LABEL_ROOM
  const marks: RoadMark[] = []
  for (const car of chase.vehicles) {
    const hasMoved = !crowded && car.position !== car.start
    if (hasMoved) marks.push({ kind: 'start', car, key: `start ${car.id}`, feet: car.start, room: START_ROOM })
    marks.push({ kind: 'car', car, key: `car ${car.id}`, feet: hasMoved ? car.position : car.start, room })
  }
  for (const obstacle of obstaclesInView(chase, focus)) {
    marks.push({ kind: 'obstacle', obstacle, key: `obstacle ${obstacle.id}`, feet: obstacle.position, room })
  }
  const horizon =
    focus?.move === 'ready' && canMove(focus)
      ? spotAfterRound(chase, focus, speedLimit(focus)).position
      : Number.NEGATIVE_INFINITY
  if (marks.every(({ feet }) => feet < horizon))
    marks.push({ kind: 'horizon', key: 'horizon', feet: horizon, room: 48 })
  return marks.sort((one, other) => one.feet - other.feet)
}
