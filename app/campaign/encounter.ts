import * as z from 'zod'
import { type Play, playSchema } from '../encounter/play'
import type { System } from '../encounter/system'
import { id, name, notes } from '../fields'
import { timestamp } from './campaign'
import { type FORMAT, formatSchema } from './format'
import { type Plan, planSchema } from './plan'

/** All of encounters/ID.json. Whether it is closed or deleted is for campaign.json to say. */
export interface Encounter {
  format: typeof FORMAT
  name: string
  notes: string
  createdAt: string
  plan: Plan
  /** The extras and copies among those that the play opened with. */
  guests: string[]
  /** Null until the first step. */
  play: Play | null
}

export function encounterSchema(system: System): z.ZodType<Encounter> {
  return z.strictObject({
    format: formatSchema,
    name,
    notes,
    createdAt: timestamp,
    plan: planSchema,
    guests: z.array(id).default([]),
    play: playSchema(system).nullable(),
  })
}

/** What can be edited away from the table. */
export type Preparation = Pick<Encounter, 'name' | 'notes' | 'plan'>

export const preparationSchema = z.strictObject({
  name: name.optional(),
  notes: notes.unwrap().optional(),
  plan: planSchema.optional(),
})

/** An encounter that is neither closed nor deleted, as lists show it. */
export interface OpenEncounter extends Preparation {
  id: string
  createdAt: string
  /** Null while it is only prepared. */
  running: {
    round: number
    /** How many steps are in force. */
    steps: number
    /** Whether a roll is waiting. */
    paused: boolean
    /** The names of its vehicles. */
    vehicles: string[]
    /** The ids of the garage records that it has taken. */
    holds: string[]
  } | null
}

/** The running encounter in which a record's condition is being played out. */
export function holderOf(encounters: readonly OpenEncounter[], recordId: string): OpenEncounter | undefined {
  return encounters.find(({ running }) => running?.holds.includes(recordId))
}
