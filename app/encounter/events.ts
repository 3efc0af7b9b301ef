import type { Modifier } from '../dice/modifiers'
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
  | { type: 'ended'; outcome: Outcome; heldOut: boolean }
  | { type: 'stunt'; person: string; topic: string; die: number; needs: string; modifiers: Modifier[]; passed: boolean }
  | { type: 'ground'; vehicle: string; feet: number }
  | { type: 'cue'; name: string; text: string }
  | { type: 'arrived'; vehicles: string[] }
  | { type: 'revealed'; subject: string; name: string }
  | { type: 'drawn'; name: string }

const SHARED: Record<SharedEvent['type'], true> = {
  overridden: true,
  afflicted: true,
  relieved: true,
  suffered: true,
  brokenOff: true,
  ended: true,
  stunt: true,
  ground: true,
  cue: true,
  arrived: true,
  revealed: true,
  drawn: true,
}

export function isShared(event: { type: string }): event is SharedEvent {
  return Object.hasOwn(SHARED, event.type)
}
