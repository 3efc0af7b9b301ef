import { family, given } from '../../resources/library/names.json'
import type { Thrower } from '../dice/seeded'

/** A person's name. The log calls people by their first names, so it avoids those that are taken while it can. */
export function rollName(taken: readonly string[], thrower: Thrower): string {
  const used = new Set(taken.map((name) => name.split(' ')[0]))
  const free = given.filter((name) => !used.has(name))
  return [free.length > 0 ? free : given, family].map((names) => names[thrower(1, names.length) - 1]).join(' ')
}
