import * as z from 'zod'
import { encounterId } from '../campaign/campaign'
import { oneOf } from '../input/fields'
import { orderSchema } from '../printing/order'
import type { Recap } from '../printing/recap'
import { PAPERS, type Paper } from '../sheets/choices'
import { call, push } from './channel'

export interface Pdf {
  bytes: Uint8Array
  pages: number
  /** The pages that a printer must not shrink, counted from 1. */
  keepingSize: number[]
  /** False for a preview that holds only the first pages. */
  isWhole: boolean
  /** The characters that no font has. */
  missing: string[]
}

const requestSchema = z.strictObject({
  order: orderSchema,
  /** The missing characters that the window has already named. Any other is asked about. */
  named: z.array(z.string()),
})

export const printChannels = {
  /** The last paper chosen; at first, that of the locale. */
  'paper:read': call(z.void()).returns<Paper>(),
  'paper:set': call(oneOf(PAPERS)).returns(),
  /** `draft` is a vehicle as it is being typed. Null when a later preview has taken this one's place. */
  'print:preview': call(z.strictObject({ order: orderSchema, draft: z.unknown().optional() })).returns<Pdf | null>(),
  /** Asks where to, and answers with the file's name; null if it was cancelled. */
  'print:save': call(requestSchema).returns<string | null>(),
  /** The whole document, for the window to lay out for the printer; null if it was cancelled. */
  'print:make': call(requestSchema).returns<Pdf | null>(),
  /** Sends the window's printable pages to the system's print dialog, and says whether they were printed. */
  'print:send': call(oneOf(PAPERS)).returns<boolean>(),
  /** Of a closed encounter. */
  'recap:read': call(encounterId).returns<{ recap: Recap; markdown: string }>(),
  'print:cancel': call(z.void()).returns(),
  /** The share that is done. */
  'print:progress': push<number>(),
}
