import type { Effect } from './effects'
import type { Outcome } from './ending'

export interface Overridden {
  type: 'overridden'
  /** Null for the encounter itself and its rulings. */
  subject: string | null
  field: string
  before: unknown
  after: unknown
}

/** What can happen in any rule system. */
export type SharedEvent =
  | Overridden
  | { type: 'afflicted'; subject: string; effect: Effect }
  | { type: 'relieved'; subject: string; name: string }
  | { type: 'suffered'; subject: string; name: string; dice: string; total: number }
  | { type: 'brokenOff'; name: string; members: string[] }
  | { type: 'ended'; outcome: Outcome }

const SHARED: Record<SharedEvent['type'], true> = {
  overridden: true,
  afflicted: true,
  relieved: true,
  suffered: true,
  brokenOff: true,
  ended: true,
}

export function isShared(event: { type: string }): event is SharedEvent {
  return Object.hasOwn(SHARED, event.type)
}
