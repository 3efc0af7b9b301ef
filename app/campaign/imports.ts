import * as z from 'zod'
import type { Subject } from '../encounter/cast'
import { id, values } from '../input/fields'

const pastRowSchema = z.strictObject({
  /** A digest of the row's cells. */
  digest: z.string(),
  /** Null if the row was left out. */
  record: id.nullable(),
  /** The fields that the file gave, so that the next import can tell what has changed in it. */
  given: values,
  /** What the user typed over the file's cells. */
  typed: z.record(z.string(), z.string()).optional(),
})
export type PastRow = z.output<typeof pastRowSchema>

/** What is remembered of an imported list, for when it is imported again. `headers` is a digest too. */
export const pastImportSchema = z.strictObject({
  id,
  headers: z.string(),
  choices: values,
  rows: z.array(pastRowSchema),
})
export type PastImport = z.output<typeof pastImportSchema>

export const STAND_IN = 'Keeps a seat until people are imported'

export function isStandIn({ description }: Subject): boolean {
  return description === STAND_IN
}
