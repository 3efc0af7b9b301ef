import type { Side } from '../encounter/cast'
import type { Ending, GoalKind } from '../encounter/ending'
import { topSpeed } from './rules/speed'
import { canMove } from './rules/vehicle'
import type { Chase, Vehicle } from './schema'

const HEAD_START_FEET = 300
const SPACING_FEET = 100
const USUAL_MPH = 50

/** A vehicle that joins together with this one has no `start` yet. */
function startOf({ start, position }: { start?: number; position: number }): number {
  return start ?? position
}

/**
 * A quarry joins at the front and a pursuer at the back, at the pace of the vehicle next to it. A record's own speed
 * comes first, and so does its position while the chase has not moved on. R1: it is a position at the start of the round.
 */
export function arrival({ vehicles, round }: Chase, vehicle: Vehicle, side: Side): { speed: number; position: number } {
  const forward = side === 'quarry' ? 1 : -1
  const neighbour = vehicles.toSorted((one, other) => (startOf(one) - startOf(other)) * forward).at(-1)
  // Before the chase a neighbour that stands is waiting to start. During it, one that stands has fallen out.
  const pace = round === 1 && neighbour && canMove(neighbour) ? neighbour.speed : neighbour?.speed || USUAL_MPH
  const speed = canMove(vehicle) ? Math.min(topSpeed(vehicle), vehicle.speed || pace) : 0
  const { position } = vehicle
  if (position !== 0 && round === 1 && vehicles.every((other) => other.position !== position))
    return { speed, position }
  if (!neighbour) return { speed, position: side === 'quarry' ? HEAD_START_FEET : 0 }
  return { speed, position: startOf(neighbour) + forward * (neighbour.side === side ? SPACING_FEET : HEAD_START_FEET) }
}

const USUAL_GAP_FEET = 1_000
const USUAL_COURSE_FEET = 4_000
const USUAL_ROUNDS = 10

/** The limits that a goal starts with. They are stored, so that a longer head start does not move them. */
export function endingFor({ ending, vehicles, obstacles, forks }: Chase, goal: GoalKind): Partial<Ending> {
  const none = { finish: null, gap: null, rounds: null, race: false }
  if (goal === 'rounds') return { ...none, rounds: ending.rounds ?? USUAL_ROUNDS }
  if (goal === 'gap') return { ...none, gap: ending.gap ?? USUAL_GAP_FEET, rounds: ending.rounds ?? USUAL_ROUNDS }
  const things = [...obstacles.map(({ position }) => position), ...forks.map(({ to }) => to)]
  const front = Math.max(0, ...vehicles.map(({ position }) => position))
  const finish = ending.finish ?? Math.max(front + USUAL_COURSE_FEET, ...things.map((feet) => feet + HEAD_START_FEET))
  return { ...none, finish, race: goal === 'race' }
}
