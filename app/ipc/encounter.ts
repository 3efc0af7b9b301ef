import { z } from 'zod'
import { encounterId } from '../campaign/campaign'
import { typing } from '../campaign/edits'
import { type Encounter, preparationSchema } from '../campaign/encounter'
import { planSchema } from '../campaign/planning/plan'
import { type ReviewLine, reviewSchema } from '../campaign/review'
import type { PlayView } from '../campaign/view'
import { actionSchema } from '../encounter/play'
import type { Progress } from '../encounter/progress'
import { name, notes } from '../input/fields'
import { call, push } from './channel'

export interface AddedEncounter {
  id: string
  /** What came in, and anything that could not. */
  sentence: string
}

/** Each of these reaches the lists through `campaign:updated`, and all but play is covered by `campaign:undo`. */
export const encounterChannels = {
  /** These two answer with the new id. A duplicate has the plan and none of the play. */
  'encounter:create': call(z.strictObject({ name, notes, plan: planSchema.prefault({}) })).returns<string>(),
  'encounter:duplicate': call(encounterId).returns<string>(),
  /** Once it has started, only its plan's tactics and ending have any effect. */
  'encounter:edit': call(preparationSchema.extend({ id: encounterId, typing })).returns(),
  'encounter:delete': call(encounterId).returns(),
  'encounter:restore': call(encounterId).returns(),
  'encounter:read': call(encounterId).returns<Encounter>(),

  /** Puts it on the table. */
  'encounter:open': call(encounterId).returns<PlayView>(),
  'encounter:leave': call(encounterId).returns(),
  /** Answers once the action is on disk. An action for an older revision does nothing, and is answered with null. */
  'encounter:act': call(z.strictObject({ id: encounterId, revision: z.int(), action: actionSchema })).returns<{
    progress: Progress
    revision: number
    state: PlayView['state']
  } | null>(),
  /** What is on the table has changed other than by an action that was answered; null if it is gone. */
  'encounter:replaced': push<PlayView | null>(),
  /** Back to prepared, which releases its cast. All its steps must have been undone. */
  'encounter:reset': call(encounterId).returns(),

  'encounter:review': call(encounterId).returns<ReviewLine[]>(),
  'encounter:close': call(reviewSchema.extend({ id: encounterId })).returns(),
  'encounter:reopen': call(encounterId).returns(),

  /** These two answer with null if the user cancels. */
  'encounter-file:open': call(z.void()).returns<AddedEncounter | null>(),
  /** It goes as it was prepared unless `played`. Answers with a sentence about the file written. */
  'encounter-file:save': call(z.strictObject({ id: encounterId, played: z.boolean() })).returns<string | null>(),
}
