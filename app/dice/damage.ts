import { bareDice, type DiceSum, parseDice } from './notation'
import type { Dice, Question } from './port'

export interface DamageRoll {
  /** The bare sum of each handful. */
  rolled: number[]
  total: number
}

// A simulation rolls the same few weapons millions of times.
const parsed = new Map<string, DiceSum>()

/** Rolls a weapon's dice, a handful at a time. Damage is never less than 0. */
export function rollDamage(dice: Dice, notation: string, by: string, question: (dice: string) => Question): DamageRoll {
  const sum = parsed.get(notation) ?? parseDice(notation)
  parsed.set(notation, sum)
  const rolled: number[] = []
  let total = sum.plus
  for (const handful of sum.handfuls) {
    const { count, sides } = handful
    const faces = dice.roll({ for: 'damage', by, count, sides, question: () => question(bareDice(handful)) })
    rolled.push(faces)
    total += faces * handful.times
  }
  return { rolled, total: Math.max(0, total) }
}
