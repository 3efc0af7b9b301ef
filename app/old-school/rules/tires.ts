import type { Cause, RuleContext } from '../events'
import type { Car, Vehicle } from '../schema'
import { checkOrWreck } from './wreck'

export const TIRE_HP: Record<Vehicle['tires'], number> = { car: 2, heavy: 4, none: 0 }

export function tireCountOf(vehicle: Vehicle): number {
  return vehicle.tires === 'none' ? 0 : vehicle.tireCount
}

export function soundTires(vehicle: Vehicle): number {
  return tireCountOf(vehicle) - vehicle.blownTires
}

/** O6: damage stays on one tire until it blows, and the excess is lost. */
export function damageTire(context: RuleContext, car: Car, amount: number, cause: Cause): void {
  const tireHp = TIRE_HP[car.tires]
  const before = car.tireDamage
  if (before + amount < tireHp || amount === 0) {
    car.tireDamage += amount
    context.tell({ type: 'tireHit', vehicle: car.id, cause, before, after: car.tireDamage, tireHp })
  } else blowTire(context, car, cause)
}

export function blowTire(context: RuleContext, car: Car, cause: Cause): void {
  car.tireDamage = 0
  car.blownTires++
  context.tell({ type: 'blowout', vehicle: car.id, cause, blownTires: car.blownTires })
  context.nest(() => checkOrWreck(context, car, 'tire', 'free'))
}

/** This check opens a move, at the speed the vehicle has before the driver changes it. */
export function checkFlatTire(context: RuleContext, car: Car): void {
  if (car.onFlat && car.blownTires > 0) checkOrWreck(context, car, 'tire', 'free')
}
