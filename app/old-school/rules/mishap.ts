import type { Rulings } from '../rulings'
import { marginOf } from './drive-check'

const MISHAPS = ['hold', 'skid', 'spin', 'roll'] as const
export type Mishap = (typeof MISHAPS)[number]

/** The least miss that gives each result. */
export const SPIN_MISS = 6
export const ROLL_MISS = 11
export const ROLL_ABOVE_MPH = 30

/** O3: how a check's margin reads. */
export function mishapOf(margin: number, speed: number): Mishap {
  if (margin >= 0) return 'hold'
  if (-margin < SPIN_MISS) return 'skid'
  return -margin >= ROLL_MISS && speed > ROLL_ABOVE_MPH ? 'roll' : 'spin'
}

/** How many of the d20's faces give each result. */
export function mishapFaces(rulings: Rulings, needs: number, speed: number): Record<Mishap, number> {
  const faces = { hold: 0, skid: 0, spin: 0, roll: 0 }
  for (let die = 1; die <= 20; die++) faces[mishapOf(marginOf(rulings, needs, die), speed)]++
  return faces
}

/** For a check where a skid and a spin come to the same thing. */
export function holdFailOrRoll(margin: number, speed: number): 'hold' | 'miss' | 'roll' {
  const mishap = mishapOf(margin, speed)
  return mishap === 'skid' || mishap === 'spin' ? 'miss' : mishap
}
