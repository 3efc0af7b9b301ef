import { bareDice, type DiceSum, meanOf, parseDice } from '../dice/notation'
import type { Question } from '../dice/port'
import type { Weapon } from './cast'
import { subjectOf } from './chase'
import type { RuleContext } from './context'

export interface DamageRoll {
  /** The bare sum of each handful. */
  rolled: number[]
  total: number
}

// A simulation rolls the same few weapons millions of times.
const parsed = new Map<string, DiceSum>()

function diceOf(notation: string): DiceSum {
  let sum = parsed.get(notation)
  if (!sum) {
    sum = parseDice(notation)
    parsed.set(notation, sum)
  }
  return sum
}

export function meanDamage(notation: string): number {
  return meanOf(diceOf(notation))
}

export function leastDamage(notation: string): number {
  const { handfuls, plus } = diceOf(notation)
  return handfuls.reduce((least, { count, sides, times }) => least + count * times * (times < 0 ? sides : 1), plus)
}

/**
 * Rolls a weapon's dice, a handful at a time, for a total of at least 0. The prompt cites `rule`, and nobody is asked for
 * dice that are `incidental`.
 */
export function rollDamage(
  context: Pick<RuleContext, 'chase' | 'dice' | 'byReading'>,
  weapon: Pick<Weapon, 'name' | 'damage'>,
  by: string,
  rule: string,
  incidental: boolean = false,
): DamageRoll {
  const { handfuls, plus } = diceOf(weapon.damage)
  const question = (dice: string): Question => ({
    title: `${subjectOf(context.chase, by).name}, roll ${dice} for damage`,
    topic: 'Damage',
    rule,
    stakes: `${weapon.name} does ${weapon.damage}. Type the bare dice.`,
  })

  function rollFirst(many: number): DamageRoll {
    const last = many > 0 ? handfuls[many - 1] : undefined
    if (!last) return { rolled: [], total: plus }
    // Only the sum so far matters, whichever dice made it up.
    const earlier = context.byReading(
      () => rollFirst(many - 1),
      ({ total }) => total,
    )
    const { count, sides, times } = last
    const faces = context.dice.roll({
      for: 'damage',
      by,
      count,
      sides,
      incidental,
      question: () => question(bareDice(last)),
    })
    return { rolled: [...earlier.rolled, faces], total: earlier.total + faces * times }
  }
  const { rolled, total } = rollFirst(handfuls.length)
  return { rolled, total: Math.max(0, total) }
}
