import type { Car, Vehicle } from '../schema'

/** The most hit points at which a vehicle counts as battered. */
export function halfHp(vehicle: Pick<Vehicle, 'maxHp'>): number {
  return Math.floor(vehicle.maxHp / 2)
}

export function isBattered(vehicle: Pick<Vehicle, 'hp' | 'maxHp'>): boolean {
  return vehicle.hp <= halfHp(vehicle)
}

export function isDisabled(vehicle: Vehicle): boolean {
  return vehicle.hp === 0
}

export function canMove(vehicle: Vehicle): boolean {
  return !isDisabled(vehicle) && !vehicle.overturned
}

/** A stop that the driver did not choose uses the round's move. */
export function halt(car: Car): void {
  car.speed = 0
  car.move = 'lost'
}
