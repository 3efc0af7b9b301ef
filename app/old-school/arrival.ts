import type { Side } from '../encounter/cast'
import { topSpeed } from './rules/speed'
import { canMove } from './rules/vehicle'
import type { Chase, Vehicle } from './schema'

const HEAD_START_FEET = 300
const SPACING_FEET = 100
const USUAL_MPH = 50

/**
 * A quarry joins at the front and a pursuer at the back, at the pace of the vehicle next to it. A record's own speed
 * comes first, and so does its position while the chase has not moved on. R1: it is a position at the start of the round.
 */
export function arrival({ vehicles, round }: Chase, vehicle: Vehicle, side: Side): { speed: number; position: number } {
  const forward = side === 'quarry' ? 1 : -1
  const neighbour = vehicles.toSorted((one, other) => (one.start - other.start) * forward).at(-1)
  const speed = canMove(vehicle) ? Math.min(topSpeed(vehicle), vehicle.speed || neighbour?.speed || USUAL_MPH) : 0
  const { position } = vehicle
  if (position !== 0 && round === 1 && vehicles.every((other) => other.position !== position))
    return { speed, position }
  if (!neighbour) return { speed, position: side === 'quarry' ? HEAD_START_FEET : 0 }
  return { speed, position: neighbour.start + forward * (neighbour.side === side ? SPACING_FEET : HEAD_START_FEET) }
}
