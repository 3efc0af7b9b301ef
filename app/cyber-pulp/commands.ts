import * as z from 'zod'
import { holsterSchema } from '../encounter/cast'
import { damageFields, healFields, modifier, remark } from '../encounter/commands'
import { id, listOf, oneOf, whole, yesOrNo } from '../input/fields'
import { PACES } from './rules/pace'
import { weaponSchema } from './schema'

export const CHECKS = ['driver', 'detection', 'fort', 'ref'] as const

/** The game master lets it go ahead, although the rules would refuse it. */
const overrule = yesOrNo.optional()
/** The game master's word on how the vehicle compares with the other side, whatever the top speeds say. */
const pace = oneOf(PACES).optional()

/** What the rules let people do. */
const actions = {
  rollInitiative: z.strictObject({ do: z.literal('rollInitiative') }),
  evade: z.strictObject({ do: z.literal('evade'), vehicle: id, pace, overrule }),
  detect: z.strictObject({ do: z.literal('detect'), person: id, target: id, overrule }),
  block: z.strictObject({ do: z.literal('block'), vehicle: id, target: id, pace, overrule }),
  attack: z.strictObject({
    do: z.literal('attack'),
    attacker: id,
    weapon: weaponSchema,
    from: holsterSchema.optional(),
    target: id,
    aim: oneOf(['spot']).optional(),
    /** What a hit on the spot does in place of a hit on the vehicle: stop it, or only what `note` says, or ask then. */
    effect: oneOf(['stop', 'note', 'ask']).optional(),
    note: remark,
    modifier,
    blast: listOf(id).optional(),
    overrule,
  }),
  stop: z.strictObject({ do: z.literal('stop'), vehicle: id }),
  start: z.strictObject({ do: z.literal('start'), vehicle: id }),
  endRound: z.strictObject({ do: z.literal('endRound') }),
}

/** The game master's calls that only these rules have. */
export const calls = {
  crash: z.strictObject({ do: z.literal('crash'), vehicle: id }),
  /** What comes of it is the game master's to say. */
  check: z.strictObject({
    do: z.literal('check'),
    person: id,
    check: oneOf(CHECKS).default('driver'),
    dc: whole(-100, 100),
  }),
  damage: z.strictObject(damageFields),
  heal: z.strictObject(healFields),
}

export const commandSchemas = { ...actions, ...calls }

export type Command = z.output<(typeof commandSchemas)[keyof typeof commandSchemas]>
export type CommandTo<Name extends Command['do']> = Extract<Command, { do: Name }>
export type Attack = CommandTo<'attack'>
