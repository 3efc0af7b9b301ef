import * as z from 'zod'
import { name } from '../input/fields'
import type { Side } from './cast'
import { type Chase, findById, isVehicle, subjectOf } from './chase'
import type { Command } from './context'
import type { Outcome } from './ending'
import { sideOf } from './sides'

export interface Tactic {
  name: string
  summary: string
  sides: readonly Side[]
}

/** Every system has this tactic, and it is the default everywhere. */
export const USUAL = 'usual'

/** Not a choice: it is what a gang does once its morale has failed. */
export const BREAK_OFF = 'break-off'

export const ordersSchema = z.strictObject({ quarry: name.default(USUAL), pursuer: name.default(USUAL) })

/** Each side's tactic, by its key. */
export type Orders = z.output<typeof ordersSchema>

export const USUAL_ORDERS: Orders = { quarry: USUAL, pursuer: USUAL }

/** What one actor is told to do. */
export interface Order {
  tactic: string
  /** The vehicle to go for while it is in the chase. Null leaves the choice to the tactic. */
  target: string | null
}

/** Takes the reason for a choice, in a few words. A simulation gives none, so `explain?.(…)` costs it nothing. */
export type Explain = (reason: string) => void

export type Pass = { do: 'endTurn'; actor: string }

/** How a rule system plays a chase by itself. */
export interface Tactics<C extends Chase = Chase, K extends Command = Command> {
  choices: Record<string, Tactic>
  /** What an able actor does next, which the rules never refuse or warn of. Null if there is nothing more to do. */
  turn(chase: C, actorId: string, order: Order, explain?: Explain): K | null
  /** Every way that a chase can end. */
  outcomes: readonly Outcome[]
  /** The lead at which the quarry escapes when nobody has named one. Null where there are no distances. */
  usualGap(chase: C): number | null

  /** How far on it is, by any measure in which the leader has the most. */
  headway(vehicle: C['vehicles'][number]): number
}

/** A gang's own order comes before that of its side. */
export function orderOf(chase: Chase, orders: Orders, actorId: string): Order {
  const actor = subjectOf(chase, actorId)
  const gang = findById(chase.gangs, actor.gang)
  const ofSide = orders[isVehicle(actor) ? actor.side : sideOf(chase, actor)]
  if (!gang) return { tactic: ofSide, target: null }
  if (gang.brokenOff) return { tactic: BREAK_OFF, target: null }
  return { tactic: gang.order === USUAL ? ofSide : gang.order, target: gang.target }
}
