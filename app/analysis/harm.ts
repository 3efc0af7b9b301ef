import type { Person } from '../encounter/cast'
import { isAble, isDead } from '../encounter/cast'

/** Each leaves out those after it: the hurt can still act, and those who are out are alive. */
export const HARMS = ['hurt', 'out', 'dead'] as const
export type Harm = (typeof HARMS)[number]

/** What has been done to a person, if anything. */
export function harmTo(person: Person, before: Person): Harm | null {
  const wounded = person.hp < before.hp
  if (isAble(person)) return wounded ? 'hurt' : null
  if (isDead(person)) return isDead(before) ? null : 'dead'
  return wounded || person.condition !== before.condition ? 'out' : null
}
