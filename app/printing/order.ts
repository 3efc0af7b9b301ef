import * as z from 'zod'
import { encounterId } from '../campaign/campaign'
import { id, listOf, oneOf } from '../input/fields'
import { LAYOUTS, MARKINGS, PAPERS } from '../sheets/choices'

/** What to print, and for whom. A layout ignores what does not concern it. */
export const orderSchema = z.strictObject({
  layout: oneOf(LAYOUTS),
  paper: oneOf(PAPERS),
  marking: oneOf(MARKINGS).default('current'),
  serviceRecord: z.boolean().default(true),
  ruleCards: z.boolean().default(true),
  vehicles: listOf(id).default([]),
  /** For crew cards. */
  people: listOf(id).default([]),
  encounter: encounterId.nullable().default(null),
})
export type Order = z.output<typeof orderSchema>
