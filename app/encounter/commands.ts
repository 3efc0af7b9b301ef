import * as z from 'zod'
import { id, text, whole } from '../input/fields'
import { LIMITS } from '../input/limits'
import type { Names } from './log'

// The parts of commands that are the same in both rule systems.

/** What the game master adds to one roll. */
export const modifier = whole(-100, 100).optional()

export const remark = text(LIMITS.nameLength).optional()

const amount = whole(1, LIMITS.hp)

export const damageFields = { do: z.literal('damage'), target: id, amount, cause: remark }
export const healFields = { do: z.literal('heal'), target: id, amount }

/** Every system has these, so that shared code may send them. */
export type CommonCommand =
  | { do: 'rollInitiative' | 'endRound' }
  | z.output<z.ZodObject<typeof damageFields>>
  | z.output<z.ZodObject<typeof healFields>>

/** The ids of the vehicles and people that a command names. */
export function namedBy(
  command: Partial<Record<'do' | 'vehicle' | 'attacker' | 'person' | 'target', string>>,
): string[] {
  return [command.vehicle, command.attacker, command.person, command.target].filter((named) => named !== undefined)
}

/** The title of a step that every system has. */
export function commonTitle(command: CommonCommand, names: Names): string {
  if (command.do === 'damage')
    return `${names(command.target)} takes damage${command.cause ? `: ${command.cause}` : ''}`
  if (command.do === 'heal') return `${names(command.target)} regains hit points`
  return command.do === 'endRound' ? 'The round ends' : 'Initiative'
}
