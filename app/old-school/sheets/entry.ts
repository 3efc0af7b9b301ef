import { totalOf } from '../../dice/modifiers'
import { ableDriver } from '../../encounter/chase'
import type { Entry as SharedEntry } from '../../sheets/content'
import { count, signed } from '../../text/words'
import { dieNeeded, driveModifiers, formatNeeds } from '../rules/drive-check'
import type { Rulings } from '../rulings'
import type { Person, Vehicle } from '../schema'

export type Entry = SharedEntry<Vehicle, Person, Rulings>

/** What this driver's d20 must show; with nobody able at the wheel, the modifier that any driver would have. */
export function needsAt(entry: Entry, speed: number, hp: number, road: number = 0): string {
  const driver = ableDriver(entry, entry.vehicle)
  const modifier = totalOf(driveModifiers({ ...entry.vehicle, hp }, driver ?? { driveBonus: 0 }, speed, road))
  if (!driver) return signed(modifier)
  return formatNeeds(entry.rulings.driveCheck, dieNeeded(entry.rulings, driver.dex, modifier))
}

/** "Dex 14, class bonus +2" */
export function driverTerms({ dex, driveBonus }: Person): string {
  return `Dex ${dex}${driveBonus ? `, class bonus ${signed(driveBonus)}` : ''}`
}

/** All that is wrong with it, besides its hit points. */
export function wearOf(vehicle: Vehicle): string[] {
  return [
    vehicle.hp === 0 && 'disabled',
    vehicle.overturned && 'overturned',
    vehicle.blownTires > 0 && count(vehicle.blownTires, 'blown tire'),
    vehicle.motorDamaged && 'motor damaged',
  ].filter((fault) => fault !== false)
}
