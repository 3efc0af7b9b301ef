import { z } from 'zod'
import { encounterId } from '../campaign/campaign'
import { call } from './channel'

export interface AddedEncounter {
  id: string
  /** What came in, and anything that could not. */
  sentence: string
}

/** Both answer with null if the user cancels. */
export const encounterFileChannels = {
  'encounter-file:open': call(z.void()).returns<AddedEncounter | null>(),
  /** It goes as it was prepared unless `played`. Answers with a sentence about the file written. */
  'encounter-file:save': call(z.strictObject({ id: encounterId, played: z.boolean() })).returns<string | null>(),
}
