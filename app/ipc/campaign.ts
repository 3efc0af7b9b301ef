import { z } from 'zod'
import { encounterId } from '../campaign/campaign'
import { editSchema } from '../campaign/edits'
import { type HistoryPage, historyQuerySchema } from '../campaign/history/history-query'
import type { AppState, Backup, Update } from '../campaign/view'
import { name } from '../input/fields'
import { SYSTEM_IDS } from '../systems'
import { call, push, pushLarge } from './channel'

const newCampaignSchema = z.strictObject({
  /** A sample has a name of its own. */
  name: name.optional(),
  rules: z.enum(SYSTEM_IDS),
  sample: z.boolean().default(false),
  /** Otherwise it goes into Documents/Motorpool. */
  chooseFolder: z.boolean().default(false),
})

/** A change is pushed once it is on disk, and before its call is answered. */
export const campaignChannels = {
  'app-state:read': call(z.void()).returnsLarge<AppState>(),
  /** A campaign has been opened, closed, restored or loaded again, or has failed to open. */
  'app-state:changed': push<AppState>(),
  'campaign:create': call(newCampaignSchema).returns(),
  'campaign:open': call(z.enum(['folder', 'exported-file'])).returns(),
  /** By its place in `recents`. */
  'campaign:open-recent': call(z.int().min(0)).returns(),
  'campaign:forget-recent': call(z.int().min(0)).returns(),
  /** Also puts away a failure to open. */
  'campaign:close': call(z.void()).returns(),
  /** Answers with the name of the file written, or null if the user cancels. */
  'campaign:export': call(z.void()).returns<string | null>(),
  'campaign:show-folder': call(z.void()).returns(),

  'campaign:updated': pushLarge<Update>(),
  /** These answer with what was done: "Delete Magpie". */
  'campaign:edit': call(editSchema).returns<string>(),
  'campaign:undo': call(z.void()).returns<string>(),
  'campaign:redo': call(z.void()).returns<string>(),
  /** Saves the changes that are waiting, after loading what another program changed; or tries again to open. */
  'campaign:retry': call(z.void()).returns(),
  'campaign:give-up-changes': call(z.void()).returns(),

  'history:page': call(historyQuerySchema).returns<HistoryPage>(),

  /** Newest first. These serve the open campaign, or the one that failed to open. */
  'backups:list': call(z.void()).returns<Backup[]>(),
  'backups:take': call(z.void()).returns<Backup>(),
  /** Answers with the backup of what was there before; restoring that one is the undo. */
  'backups:restore': call(z.string()).returns<Backup>(),
  /** Puts back a damaged encounter alone, and answers with the backup that it came from. */
  'backups:restore-encounter': call(encounterId).returns<Backup>(),
}
