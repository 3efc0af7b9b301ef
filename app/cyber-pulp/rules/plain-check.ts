import { personOf, rideOf } from '../../encounter/chase'
import type { CommandTo } from '../commands'
import type { Chase } from '../schema'
import type { Check } from './check'
import { skillOf } from './skill'

/** A check or save that the game master calls for, at a DC of their own. */
export function plainCheck(chase: Chase, { person: id, check: purpose, dc }: CommandTo<'check'>): Check {
  const person = personOf(chase, id)
  const bonus = purpose === 'driver' ? skillOf(person, rideOf(chase, id)?.kind ?? 'car') : person[purpose]
  return { person, purpose, bonus, dc }
}
