import type { Roll } from './port'

export interface Chance<T> {
  outcome: T
  probability: number
}

export function addChance<T>(chances: Map<T, number>, outcome: T, probability: number): void {
  chances.set(outcome, (chances.get(outcome) ?? 0) + probability)
}

export function listChances<T>(chances: Map<T, number>): Chance<T>[] {
  return Array.from(chances, ([outcome, probability]) => ({ outcome, probability }))
}

/** Adds up the chances that read the same, and lets the first stand for them all. */
export function mergeChances<T>(chances: readonly Chance<T>[], reading: (outcome: T) => unknown): Chance<T>[] {
  const merged = new Map<unknown, Chance<T>>()
  for (const { outcome, probability } of chances) {
    const key = reading(outcome)
    const same = merged.get(key)
    if (same) same.probability += probability
    else merged.set(key, { outcome, probability })
  }
  return [...merged.values()]
}

const known = new Map<number, readonly Chance<number>[]>()

/** Every total of the bare dice, lowest first. */
export function totalsOf({ count, sides }: Pick<Roll, 'count' | 'sides'>): readonly Chance<number>[] {
  const key = count * 10_000 + sides
  const totals = known.get(key) ?? convolved(count, sides)
  known.set(key, totals)
  return totals
}

function convolved(count: number, sides: number): Chance<number>[] {
  let probabilities = [1]
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(probabilities.length + sides - 1).fill(0)
    for (const [pips, probability] of probabilities.entries()) {
      for (let face = 0; face < sides; face++) next[pips + face] = (next[pips + face] ?? 0) + probability / sides
    }
    probabilities = next
  }
  return probabilities.map((probability, pips) => ({ outcome: count + pips, probability }))
}
