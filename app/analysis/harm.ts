import type { Person } from '../encounter/cast'

/** Each leaves out those after it: the hurt can still act, and those who are out are alive. */
export const HARMS = ['hurt', 'out', 'dead'] as const
export type Harm = (typeof HARMS)[number]

/** What has been done to a person, if anything. */
export function harmTo(person: Person, before: Person): Harm | null {
  const wounded = person.hp < before.hp
  if (person.condition === 'ok') return wounded ? 'hurt' : null
  if (person.condition === 'dead') return before.condition === 'dead' ? null : 'dead'
  return wounded || person.condition !== before.condition ? 'out' : null
}
