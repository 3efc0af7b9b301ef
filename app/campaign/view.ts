import type { Game } from '../encounter/play'
import type { Campaign } from './campaign'
import { type Delta, withDelta } from './delta'
import type { OpenEncounter } from './encounter'
import { withPut } from './records'

/** A file that cannot be read. It is left as it is. */
export interface DamagedEncounter {
  id: string
  message: string
}

/** Why changes are not reaching the disk. They wait until they are retried or given up. */
export interface Trouble {
  /** `changed`: another program has changed a file, and the campaign must be loaded again. */
  kind: 'failed' | 'changed'
  message: string
  waiting: number
}

export interface Status {
  /** What undo and redo would do: "Delete Magpie". */
  undo: string | null
  redo: string | null
  trouble: Trouble | null
  damaged: DamagedEncounter[]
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

export interface Backup {
  id: string
  takenAt: string
  reason: 'automatic' | 'manual' | 'before-restore'
  name: string
  date: string
  vehicles: number
  people: number
  encounters: number
}

export interface OpenFailure {
  kind: 'missing' | 'damaged' | 'newer' | 'locked'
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
