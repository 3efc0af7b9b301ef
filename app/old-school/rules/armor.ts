import { type Rating, type Rulings, rounded } from '../rulings'

/** What a collision's roll is multiplied by for the other party. */
export const MULTIPLIERS: Record<Rating, number> = { none: 1, light: 2, medium: 4, heavy: 8 }

/** By armor, then by what hits it. */
export const ARMOR_TABLE: Record<Rating, Record<Rating, number>> = {
  none: { none: 1, light: 1, medium: 1, heavy: 1 },
  light: { none: 0.25, light: 1, medium: 1, heavy: 1 },
  medium: { none: 0, light: 0.25, medium: 1, heavy: 1 },
  heavy: { none: 0, light: 0, medium: 0.25, heavy: 1 },
}

/** O8: the part of the damage that gets through. */
export function armorFraction(rulings: Rulings, armor: Rating, hitBy: Rating): number {
  return rulings.armorTable[armor]?.[hitBy] ?? ARMOR_TABLE[armor][hitBy]
}

export function obstacleMultiplier(rulings: Rulings, armor: Rating): number {
  return rulings.objectsMultiply ? MULTIPLIERS[armor] : 1
}

export function damageThrough(rulings: Rulings, rolled: number, multiplier: number, fraction: number): number {
  return rounded(rulings, rolled * multiplier * fraction)
}
