import { z } from 'zod'
import { encounterId } from '../campaign/campaign'
import { editSchema } from '../campaign/edits'
import { type HistoryPage, historyQuerySchema } from '../campaign/history/history-query'
import type { AppState, Backup, Comparison, Update } from '../campaign/view'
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
  /** Saves the change that is waiting, after loading what another program changed; or tries again to open. */
  'campaign:retry': call(z.void()).returns(),
  'campaign:give-up-change': call(z.void()).returns(),

  'history:page': call(historyQuerySchema).returns<HistoryPage>(),

  /** Newest first. These serve the open campaign, or the one that failed to open. */
  'backups:list': call(z.void()).returns<Backup[]>(),
  'backups:take': call(z.void()).returns<Backup>(),
  /** Answers with the backup that undoes it, or null if a campaign that had failed to open now opens as it is. */
  'backups:restore': call(z.string()).returns<Backup | null>(),
  /** Puts back one encounter, and answers with the backup that it came from, or null if it has become sound. */
  'backups:restore-encounter': call(encounterId).returns<Backup | null>(),

  /** Looks at the folder now, as it is looked at every few seconds. */
  'files:check': call(z.void()).returns(),
  /** Takes a closed encounter's file as it is, though it is not what was closed. */
  'files:accept-encounter': call(encounterId).returns(),
  'files:set-aside': call(z.void()).returns<string[]>(),
  /** These two take one of the view's `copies`, or a file that has been set aside. */
  'files:compare': call(z.string()).returns<Comparison>(),
  'files:choose': call(z.strictObject({ file: z.string(), kept: z.enum(['current', 'copy']) })).returns(),

  /** Takes a scaled JPEG or PNG, and answers with the name for a record's `picture`. */
  'picture:store': call(z.instanceof(Uint8Array)).returns<string>(),
}
