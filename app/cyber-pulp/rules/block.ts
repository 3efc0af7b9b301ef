import type { Table } from '../events'
import type { Character, Chase, Ride } from '../schema'
import { type Check, passes } from './check'
import { stunThoseAboard } from './harm'
import { type Pace, paceOf } from './pace'
import { skillOf } from './skill'
import { changeStatus } from './vehicle'

/** A slower vehicle may not try; if the game master lets it, it counts as equal. */
export const BLOCK_DCS: Record<Pace, number> = { faster: 12, equal: 18, slower: 18 }

export function paceOfBlocker({ rulings }: Chase, blocker: Ride, quarry: Ride): Pace {
  return paceOf(rulings, blocker.maxSpeed, quarry.maxSpeed)
}

export function blockCheck(blocker: Ride, driver: Character, pace: Pace): Check {
  return { person: driver, purpose: 'block', bonus: skillOf(driver, blocker.kind), dc: BLOCK_DCS[pace] }
}

/** C5 */
export function block(table: Table, blocker: Ride, driver: Character, quarry: Ride, pace?: Pace): void {
  const passed = passes(table, blockCheck(blocker, driver, pace ?? paceOfBlocker(table.chase, blocker, quarry)))
  table.chase.blockSpent = true
  table.nest(() => {
    changeStatus(table, quarry, passed ? 'stopped' : 'escaped', passed ? 'blocked' : 'slipped')
    if (passed) stunThoseAboard(table, quarry, { kind: 'blocked', other: blocker.id })
  })
}
