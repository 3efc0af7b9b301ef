import { personOf } from '../../encounter/chase'
import type { Person, Ride, Vehicle } from '../schema'
import { isAble } from './condition'

export const CANNON_DAMAGE = '1d6x10'
export const BLAST_FEET = 20
export const BLAST_DC = 12
/** Able occupants besides the driver, to fire every round. */
export const CANNON_CREW = 2

/** C6: 1 with a full crew, and 2 with fewer. */
export function roundsPerShell(cast: { people: Person[] }, tank: Vehicle | Ride): number {
  let crew = 0
  for (const passenger of tank.passengers) if (isAble(personOf(cast, passenger))) crew++
  return crew >= CANNON_CREW ? 1 : 2
}

/** The first round in which its cannon can fire. */
export function cannonReadyIn(cast: { people: Person[] }, tank: Ride): number {
  return tank.cannonFiredIn === null ? 1 : tank.cannonFiredIn + roundsPerShell(cast, tank)
}
