import { isAble, isDead } from '../encounter/cast'
import { findById, occupantsOf, rideOf } from '../encounter/chase'
import type { Command } from './commands'
import { refusal, whyNoTarget, whyNotInBlast } from './refusals'
import { searchersFor } from './rules/evade'
import { canHarm } from './rules/hit'
import { hasShotLeft } from './rules/round'
import { isMoving } from './rules/vehicle'
import type { Character, Chase, Ride, Status, Weapon } from './schema'

export function isAllowed(chase: Chase, command: Command): boolean {
  return refusal(chase, command) === null
}

/** Vehicles of the other side that can be shot and are still worth it. People on foot are on no side. */
export function foesOf(chase: Chase, ride: Ride | undefined): Ride[] {
  return chase.vehicles.filter(
    (other) => other.side !== ride?.side && other.status !== 'crashed' && !whyNoTarget(chase, other),
  )
}

/** The quarry that is under way; those that only an overruling could block come last. */
export function blockable(chase: Chase): Ride[] {
  const having = (status: Status): Ride[] =>
    chase.vehicles.filter((ride) => ride.side === 'quarry' && ride.status === status)
  return [...having('moving'), ...having('hidden')]
}

/** Who should attack next: a gunner, someone armed, or else whoever is best placed for a mount that nobody mans. */
export function nextShooter(crew: readonly Character[], ride: Ride | undefined): Character | undefined {
  if (!ride) return crew.find((person) => isAble(person) && person.weapons.length > 0)
  const ready = crew.filter((person) => hasShotLeft(person, ride))
  const armed = ready.find(({ id }) => ride.weapons.some(({ gunner }) => gunner === id)) ?? ready[0]
  if (armed || ride.weapons.length === 0 || crew.some(({ acted }) => acted)) return armed
  const able = crew.filter(isAble)
  return able.find(({ cannonTraining }) => cannonTraining) ?? able.at(-1)
}

/** Everyone who may look for it, the sharpest eyes first. */
export function lookoutsFor(chase: Chase, quarry: Ride): Character[] {
  return searchersFor(chase, quarry)
    .flatMap((pursuer) => occupantsOf(chase, pursuer).filter(isAble))
    .sort((one, other) => other.detection - one.detection)
}

/** Those who may still evade or block this round, unless a shot is fired first. */
export function aboutToMiss(chase: Chase): Ride[] {
  return chase.vehicles.filter(
    ({ id: vehicle }) =>
      !findById(chase.order, vehicle)?.done &&
      (isAllowed(chase, { do: 'evade', vehicle }) ||
        chase.vehicles.some(({ id: target }) => isAllowed(chase, { do: 'block', vehicle, target }))),
  )
}

/** The last target while it is still worth shooting; otherwise a foe that this weapon can harm. */
export function usualTarget(
  chase: Chase,
  attacker: Character,
  weapon: Weapon,
  last: string | undefined,
): string | undefined {
  const foes = foesOf(chase, rideOf(chase, attacker.id))
  const isSpent = chase.vehicles.some((ride) => ride.id === last && !foes.includes(ride))
  return (isSpent ? undefined : last) ?? foes.find(({ kind }) => canHarm(chase.rulings, kind, weapon.class))?.id
}

/** Those whom the game master may name for the blast of a shell fired at this target. */
export function inTheOpen(chase: Chase, target: string): Character[] {
  return chase.people.filter(
    (person) => person.id !== target && !isDead(person) && !whyNotInBlast(chase, person, target),
  )
}

/** The first moving vehicle in the order of the round. */
export function leaderOf(chase: Chase): Ride | undefined {
  return chase.order.map(({ id }) => findById(chase.vehicles, id)).find((ride) => ride && isMoving(ride))
}
