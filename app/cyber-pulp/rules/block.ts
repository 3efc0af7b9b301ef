import type { RuleContext } from '../events'
import type { Character, Chase, Ride } from '../schema'
import { type Check, passes } from './check'
import { stunThoseAboard } from './harm'
import { type Pace, paceOf } from './pace'
import { skillOf, trainingOf } from './skill'
import { changeStatus } from './vehicle'

/** A slower vehicle may not try; if the game master lets it, it counts as equal. */
export const BLOCK_DCS: Record<Pace, number> = { faster: 12, equal: 18, slower: 18 }

export function paceOfBlocker({ rulings }: Chase, blocker: Ride, quarry: Ride): Pace {
  return paceOf(rulings, blocker.maxSpeed, quarry.maxSpeed)
}

/** What forbids a block whatever the order of the round. */
export function barToBlock(
  chase: Chase,
  driver: Character,
  pace: Pace,
): 'spent' | 'professionals only' | 'too slow' | null {
  if (chase.blockSpent) return 'spent'
  if (trainingOf(driver) !== 'professional') return 'professionals only'
  return pace === 'slower' ? 'too slow' : null
}

export function blockCheck(blocker: Ride, driver: Character, pace: Pace): Check {
  return { person: driver, purpose: 'block', bonus: skillOf(driver, blocker.kind), dc: BLOCK_DCS[pace] }
}

/** C5 */
export function block(context: RuleContext, blocker: Ride, driver: Character, quarry: Ride, pace?: Pace): void {
  const passed = passes(context, blockCheck(blocker, driver, pace ?? paceOfBlocker(context.chase, blocker, quarry)))
  context.chase.blockSpent = true
  context.nest(() => {
    changeStatus(context, quarry, passed ? 'stopped' : 'escaped', passed ? 'blocked' : 'slipped')
    if (passed) stunThoseAboard(context, quarry, { kind: 'blocked', other: blocker.id })
  })
}
