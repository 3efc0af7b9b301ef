import * as z from 'zod'
import { isObject } from '../input/json'

export const changeSchema = z.strictObject({
  at: z.array(z.union([z.string(), z.int()])),
  was: z.unknown(),
  now: z.unknown(),
})

/** One value of the state, before and after a step. Undo applies these and never runs a rule. */
export type Change = z.output<typeof changeSchema>
type Path = Change['at']

export function changesBetween(was: unknown, now: unknown, at: Path = [], changes: Change[] = []): Change[] {
  if (was === now) return changes
  if (Array.isArray(was) && Array.isArray(now) && was.length === now.length) {
    for (const [index, item] of was.entries()) changesBetween(item, now[index], [...at, index], changes)
  } else if (isObject(was) && isObject(now) && haveSameKeys(was, now)) {
    for (const key in was) if (was[key] !== now[key]) changesBetween(was[key], now[key], [...at, key], changes)
  } else {
    changes.push({ at, was, now })
  }
  return changes
}

/** A copy with the changes made or taken back. What did not change is shared with `state`. */
export function withChanges<T>(state: T, changes: readonly Change[], side: 'was' | 'now'): T {
  return changes.reduce((result, change) => replaced(result, change.at, 0, change[side]) as T, state)
}

function replaced(node: unknown, path: Path, depth: number, value: unknown): unknown {
  const key = path[depth]
  if (key === undefined) return value
  if (Array.isArray(node) && typeof key === 'number') return node.with(key, replaced(node[key], path, depth + 1, value))
  if (isObject(node)) return { ...node, [key]: replaced(node[key], path, depth + 1, value) }
  throw new RangeError('A stored change does not fit the state.')
}

function haveSameKeys(one: object, other: object): boolean {
  const keys = Object.keys(one)
  return keys.length === Object.keys(other).length && keys.every((key) => key in other)
}
