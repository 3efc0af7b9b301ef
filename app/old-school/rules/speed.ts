import { figure } from '../../text/words'
import { type Rulings, rounded } from '../rulings'
import type { Vehicle } from '../schema'

export const FEET_PER_MPH = 10
export const MPH_PER_DIE = 10
/** What a roll or a fall adds to the speed dice. */
export const ROLL_EXTRA_DICE = 2
export const PUSH_MPH = 20
export const PUSHING_MODIFIER = -6

type Motor = Pick<Vehicle, 'maxSpeed' | 'motorDamaged'>

export interface Band {
  from: number
  to: number
  modifier: number
}

/** O2. `maxSpeed` is for a sound motor; a damaged one has half. */
export function topSpeed(vehicle: Motor): number {
  return vehicle.motorDamaged ? Math.ceil(vehicle.maxSpeed / 2) : vehicle.maxSpeed
}

export function speedLimit(vehicle: Motor): number {
  return topSpeed(vehicle) + PUSH_MPH
}

export function cruisingSpeed(top: number): number {
  return Math.ceil(top / 2)
}

export function fastSpeed(top: number): number {
  return Math.floor(top * 0.75)
}

export function speedModifier(vehicle: Motor, speed: number): number {
  const top = topSpeed(vehicle)
  if (speed <= cruisingSpeed(top)) return 0
  if (speed <= fastSpeed(top)) return -2
  return speed <= top ? -4 : PUSHING_MODIFIER
}

/** Slowest first. A crawler's speeds are too few to fill all four. */
export function speedBands(vehicle: Motor): Band[] {
  const top = topSpeed(vehicle)
  const bands: Band[] = []
  for (const to of [cruisingSpeed(top), fastSpeed(top), top, speedLimit(vehicle)]) {
    const from = (bands.at(-1)?.to ?? -1) + 1
    if (to >= from) bands.push({ from, to, modifier: speedModifier(vehicle, to) })
  }
  return bands
}

export function formatBand({ from, to }: Band): string {
  return from === to ? figure(to) : `${figure(from)}–${figure(to)}`
}

export function feetPerRound(speed: number): number {
  return speed * FEET_PER_MPH
}

/** How many d6. */
export function speedDice(rulings: Rulings, speed: number): number {
  return rounded(rulings, speed / MPH_PER_DIE)
}

/** The speeds that a driver may name now. */
export function legalSpeeds({ maxSpeedChange }: Rulings, vehicle: Vehicle): { least: number; most: number } {
  const change = maxSpeedChange ?? Number.POSITIVE_INFINITY
  return { least: Math.max(0, vehicle.speed - change), most: Math.min(speedLimit(vehicle), vehicle.speed + change) }
}
