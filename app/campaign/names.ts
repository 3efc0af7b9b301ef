import { type Chase, castOf } from '../encounter/chase'
import { LIMITS } from '../input/limits'

/** For a duplicate: "Magpie 2", or the first number that is free. */
export function nextName(name: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name))
  const unnumbered = name.replace(/ \d{1,2}$/, '')
  const stem = (taken.has(unnumbered) ? unnumbered : name).slice(0, LIMITS.nameLength - 7)
  let number = 2
  while (taken.has(`${stem} ${number}`)) number++
  return `${stem} ${number}`
}

/** For extras: "Police cruiser 4" and on, after those that are there. One of a kind has no number. */
export function numberedNames(chase: Chase, name: string, count: number): string[] {
  const { vehicles, people } = castOf(chase)
  const stem = name.slice(0, LIMITS.nameLength - 5)
  const numberOf = (other: string): number => {
    if (other === name) return 1
    return other.startsWith(`${stem} `) ? Number(/^\d+$/.exec(other.slice(stem.length + 1)) ?? 0) : 0
  }
  const last = Math.max(0, ...[...vehicles, ...people].map((other) => numberOf(other.name)))
  return last === 0 && count === 1 ? [name] : Array.from({ length: count }, (_, at) => `${stem} ${last + at + 1}`)
}
