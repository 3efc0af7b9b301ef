import * as z from 'zod'
import { id, oneOf } from '../../input/fields'
import { ENTRY_KINDS, type EntryKind, encounterId, type FieldChange } from '../campaign'

const placeSchema = z.strictObject({ sequence: z.int(), index: z.int().min(0) })

export const historyQuerySchema = z.strictObject({
  subject: id.optional(),
  encounter: encounterId.optional(),
  kind: oneOf(ENTRY_KINDS).optional(),
  text: z.string().default(''),
  /** The `next` of the page before. */
  from: placeSchema.nullable().default(null),
  limit: z.int().min(1).default(100),
})
export type HistoryQuery = z.output<typeof historyQuerySchema>

/** One line of a service record. */
export interface HistoryEntry {
  /** Unique in the campaign. */
  key: string
  /** Null for an extra or a copy that was not kept. */
  subject: string | null
  subjectName: string
  kind: EntryKind
  cause: string
  /** The name of whoever did it. */
  by: string | null
  /** Null when nothing changed, as when an hour passes safely. */
  change: FieldChange | null
  date: string
  /** Null between encounters. `step` counts from 0; it and `round` are null for what the closing review changed. */
  encounter: { id: string; name: string; round: number | null; step: number | null } | null
  note: string
  cost: number | null
  /** The id of the repair or upgrade, on the line that carries its note and cost. */
  repair?: string
}

/** Newest first. */
export interface HistoryPage {
  entries: HistoryEntry[]
  next: HistoryQuery['from']
  /** A sentence for each encounter whose file could not be read. */
  problems: string[]
}
