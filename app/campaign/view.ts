import type { Game } from '../encounter/play'
import type { Campaign } from './campaign'
import { type Delta, withDelta } from './delta'
import type { OpenEncounter } from './encounter'
import { withPut } from './records'

/** An encounter whose file cannot be read, or `differs` from what campaign.json closed. The file is left as it is. */
export interface EncounterFault {
  id: string
  kind: OpenFailure['kind'] | 'differs'
  message: string
}

/** Why changes are not reaching the disk. */
export interface Trouble {
  /**
   * `changed`: another program has changed a file, and the campaign must be loaded again. `dropped`: that has been done,
   * and the change that was waiting did not fit.
   */
  kind: 'failed' | 'changed' | 'dropped'
  message: string
  /** Whether a change waits to be retried or given up. No other is taken meanwhile. */
  isWaiting: boolean
}

/** One of two versions of a file. */
export interface Version {
  file: string
  savedAt: string | null
  isReadable: boolean
  /** What is in it, a line at a time, or else why it cannot be read. */
  holds: string[]
}

export type Comparison = Record<'current' | 'copy', Version>

export interface Status {
  /** What undo and redo would do: "Delete Magpie". */
  undo: string | null
  redo: string | null
  trouble: Trouble | null
  faults: EncounterFault[]
  /** The conflicted copies that a sync has left in the folder. */
  copies: string[]
}

/** All that the game master's window holds of a campaign. */
export interface CampaignView extends Status {
  /** To show; a window never sends a path. */
  folder: string
  campaign: Campaign
  /** Closed ones are in `campaign.closed`. */
  encounters: OpenEncounter[]
}

export interface Update extends Status {
  delta: Delta
  encounters: { put: OpenEncounter[]; drop: string[] }
}

export function withUpdate(view: CampaignView, { delta, encounters: { put, drop }, ...status }: Update): CampaignView {
  const kept = drop.length === 0 ? view.encounters : view.encounters.filter(({ id }) => !drop.includes(id))
  return { ...view, ...status, campaign: withDelta(view.campaign, delta), encounters: withPut(kept, put) }
}

/** An encounter on the table. */
export interface PlayView {
  id: string
  name: string
  notes: string
  /** A closed one is read-only. */
  state: 'prepared' | 'running' | 'closed'
  game: Game
  /** An action names the revision that it was meant for. */
  revision: number
}

export const BACKUP_REASONS = ['automatic', 'manual', 'before-restore', 'before-upgrade'] as const

export interface Backup {
  id: string
  takenAt: string
  reason: (typeof BACKUP_REASONS)[number]
  name: string
  date: string
  vehicles: number
  people: number
  encounters: number
}

export interface OpenFailure {
  /** `busy`: the system will not hand the file over just now, as when it is not downloaded yet. */
  kind: 'missing' | 'damaged' | 'busy' | 'newer' | 'locked'
  folder: string
  message: string
  /** The last good one, if restoring it would help. */
  backup: Backup | null
}

export interface Recent {
  name: string
  folder: string
}

/** What is open, or else why not and what could be. */
export interface AppState {
  view: CampaignView | null
  failure: OpenFailure | null
  recents: Recent[]
}
