import { isAble, isAboard } from '../../encounter/cast'
import { personOf, rideOf } from '../../encounter/chase'
import type { Chase, Person, Ride, Vehicle } from '../schema'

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

/** Only a short-handed crew has to wait. */
export function isReloading(chase: Chase, tank: Ride): boolean {
  const rounds = roundsPerShell(chase, tank)
  return rounds > 1 && tank.cannonFiredIn !== null && chase.round < tank.cannonFiredIn + rounds
}

/** C6: the blast spares those in or on the vehicle that is fired at, whoever is named. */
export function isAboardTarget(chase: Chase, personId: string, target: string): boolean {
  const ride = rideOf(chase, personId)
  return ride !== undefined && (ride.id === target || isAboard(ride, target))
}
