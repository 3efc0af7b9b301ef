import * as z from 'zod'
import { encounterId } from '../campaign/campaign'
import { flag, id, listOf, oneOf } from '../input/fields'
import { EXTRAS, LAYOUTS, MARKINGS, PAPERS } from '../sheets/choices'

/** What to print, and for whom. A layout ignores what does not concern it. */
export const orderSchema = z.strictObject({
  layout: oneOf(LAYOUTS),
  paper: oneOf(PAPERS),
  marking: oneOf(MARKINGS).default('current'),
  serviceRecord: z.boolean().default(true),
  /** Whether a vehicle's sheet carries the game master's notes on it. */
  notes: flag,
  /** For cards. A pack has `extras`. */
  ruleCards: z.boolean().default(true),
  extras: listOf(oneOf(EXTRAS)).default([]),
  vehicles: listOf(id).default([]),
  /** For crew cards. */
  people: listOf(id).default([]),
  encounter: encounterId.nullable().default(null),
})
export type PrintOrder = z.output<typeof orderSchema>
