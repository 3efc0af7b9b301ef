import { count } from '../text/words'
import type { Holster, Person, Vehicle, Weapon } from './cast'
import { type Chase, rideOf, subjectOf } from './chase'

export interface Armament<W extends Weapon = Weapon> {
  weapon: W
  from: Holster
}

/** What a person can fire: the mounts that they man, their own weapons, then the other mounts of their vehicle. */
export function armamentsOf<W extends Weapon>(
  chase: { vehicles: (Vehicle & { weapons: W[] })[] },
  person: Person & { weapons: W[] },
): Armament<W>[] {
  const ride = rideOf(chase, person.id)
  const mounts = ride ? carriedBy<W>(ride) : []
  return [
    ...mounts.filter(({ weapon }) => weapon.gunner === person.id),
    ...carriedBy<W>(person),
    ...mounts.filter(({ weapon }) => weapon.gunner !== person.id),
  ]
}

function carriedBy<W extends Weapon>(owner: { id: string; weapons: W[] }): Armament<W>[] {
  return owner.weapons.map((weapon, slot) => ({ weapon, from: { owner: owner.id, slot } }))
}

/** Who fires a mounted weapon when nobody says otherwise. */
export function firerOf(mount: Weapon, ride: Pick<Vehicle, 'driver'>): string | null {
  return mount.gunner ?? ride.driver
}

export function shotsLeft(weapon: Weapon): number {
  return weapon.shots === null ? Number.POSITIVE_INFINITY : Math.max(0, weapon.shots - weapon.fired)
}

function holstered(chase: Chase, from: Holster | undefined): Weapon | undefined {
  return from && subjectOf(chase, from.owner).weapons[from.slot]
}

export function countShot(chase: Chase, from: Holster | undefined): void {
  const weapon = holstered(chase, from)
  if (weapon && weapon.shots !== null && weapon.fired < weapon.shots) weapon.fired++
}

/** An empty weapon is a warning and no refusal: the game master may know of a spare magazine. */
export function ammunitionWarnings(chase: Chase, from: Holster | undefined): string[] {
  const weapon = holstered(chase, from)
  if (!weapon || shotsLeft(weapon) > 0) return []
  return [`${weapon.name} is empty: it had ${count(weapon.fired, 'shot')}.`]
}

/**
 * The first loaded weapon that `suits`, among those that are this person's to fire when nobody says otherwise: the mounts
 * that they man, which for a driver include those without a gunner, and then their own.
 */
export function readyWeapon<W extends Weapon>(
  ride: Vehicle & { weapons: W[] },
  person: Person & { weapons: W[] },
  suits: (weapon: W) => boolean,
): Armament<W> | undefined {
  const mans = (weapon: W): boolean => firerOf(weapon, ride) === person.id && suits(weapon)
  return firstLoaded(ride, mans) ?? firstLoaded(person, suits)
}

function firstLoaded<W extends Weapon>(
  owner: { id: string; weapons: W[] },
  suits: (weapon: W) => boolean,
): Armament<W> | undefined {
  const slot = owner.weapons.findIndex((weapon) => shotsLeft(weapon) > 0 && suits(weapon))
  const weapon = slot < 0 ? undefined : owner.weapons[slot]
  return weapon && { weapon, from: { owner: owner.id, slot } }
}
