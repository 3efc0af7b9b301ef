import { z } from 'zod'
import { encounterId } from '../campaign/campaign'
import { call } from './channel'

/** Both answer with null if the user cancels. */
export const scriptChannels = {
  /** Answers with the id of the new encounter. */
  'script:open': call(z.void()).returns<string | null>(),
  /** Answers with the name of the file written. */
  'script:save': call(encounterId).returns<string | null>(),
}
