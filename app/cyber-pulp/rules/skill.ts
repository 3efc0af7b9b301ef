import { ableDriver } from '../../encounter/chase'
import type { Person, Ride, Vehicle } from '../schema'
import { isMoving, type Kind } from './vehicle'

export const BASE_AC = 10
/** Added to the mean of two ability bonuses, for horsemanship and for cannon. */
export const TRAINING_BONUS = 3

/** A record has not been shot in the saddle, so it lacks the field. */
type Driver = Person & { lostSkill?: boolean }

function trainedSkill(ability: number, other: number): number {
  return Math.ceil((ability + other) / 2) + TRAINING_BONUS
}

/** C1: 0 for anyone without the training. */
export function horsemanshipOf(person: Person): number {
  return person.horsemanship ? trainedSkill(person.dexBonus, person.wisBonus) : 0
}

/** C6: what a trained gunner has in place of their attack bonus. */
export function cannonSkillOf(person: Person): number {
  return person.cannonTraining ? trainedSkill(person.dexBonus, person.intBonus) : 0
}

/** C1: the bonus to AC, initiative and Driver checks in this kind of vehicle. */
export function skillOf(driver: Driver, kind: Kind): number {
  if (driver.lostSkill) return 0
  return kind === 'horse' ? horsemanshipOf(driver) : driver.driverSkill
}

export function trainingOf(driver: Driver): Person['training'] {
  return driver.lostSkill ? 'untrained' : driver.training
}

export function movingAc(driver: Driver | undefined, kind: Kind): number {
  return BASE_AC + (driver ? skillOf(driver, kind) : 0)
}

/** C1: its AC as things stand. */
export function vehicleAc(cast: { people: Driver[] }, vehicle: Vehicle | Ride): number {
  return isMoving(vehicle) ? movingAc(ableDriver(cast, vehicle), vehicle.kind) : BASE_AC
}
