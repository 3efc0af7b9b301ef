import * as z from 'zod'
import { holsterSchema } from '../encounter/cast'
import { damageFields, healFields, modifier } from '../encounter/commands'
import { id, listOf, oneOf, yesOrNo } from '../input/fields'
import { RATINGS } from './rulings'
import { DROPPED, obstacleSchema, speedSchema, weaponSchema } from './schema'

export const IMPACTS = ['rear', 't-bone', 'head-on', 'sideswipe'] as const
export type Impact = (typeof IMPACTS)[number]

/** What the rules let people do. */
const actions = {
  rollInitiative: z.strictObject({ do: z.literal('rollInitiative') }),
  drive: z.strictObject({
    do: z.literal('drive'),
    vehicle: id,
    speed: speedSchema.optional(),
    take: listOf(id).optional(),
  }),
  turnAround: z.strictObject({ do: z.literal('turnAround'), vehicle: id }),
  driveCheck: z.strictObject({ do: z.literal('driveCheck'), vehicle: id, modifier }),
  ram: z.strictObject({
    do: z.literal('ram'),
    vehicle: id,
    target: id,
    speed: speedSchema.optional(),
    impact: oneOf(IMPACTS).optional(),
    mutual: yesOrNo.optional(),
    into: oneOf(['off-road', ...RATINGS]).optional(),
  }),
  attack: z.strictObject({
    do: z.literal('attack'),
    attacker: id,
    weapon: weaponSchema,
    from: holsterSchema.optional(),
    target: id,
    aim: oneOf(['tire']).optional(),
    crossing: yesOrNo.optional(),
    modifier,
  }),
  takeWheel: z.strictObject({ do: z.literal('takeWheel'), person: id }),
  board: z.strictObject({ do: z.literal('board'), person: id, target: id }),
  climb: z.strictObject({ do: z.literal('climb'), person: id }),
  shakeOff: z.strictObject({ do: z.literal('shakeOff'), vehicle: id }),
  /** It is the action of `person`, or else of the driver. `from` is the weapon that drops it. */
  drop: z.strictObject({
    do: z.literal('drop'),
    vehicle: id,
    kind: oneOf(DROPPED),
    modifier,
    person: id.optional(),
    from: holsterSchema.optional(),
  }),
  endRound: z.strictObject({ do: z.literal('endRound') }),
  passHour: z.strictObject({ do: z.literal('passHour') }),
  treat: z.strictObject({ do: z.literal('treat'), person: id }),
}

/** The game master's calls that only these rules have. */
export const calls = {
  /** With `crash`, those aboard a vehicle take their share. */
  damage: z.strictObject({ ...damageFields, crash: yesOrNo.optional() }),
  heal: z.strictObject(healFields),
  rollOver: z.strictObject({ do: z.literal('rollOver'), vehicle: id }),
  wreck: z.strictObject({ do: z.literal('wreck'), vehicle: id }),
  right: z.strictObject({ do: z.literal('right'), vehicle: id }),
  /** Replaces an obstacle with the same id. */
  placeObstacle: z.strictObject({ do: z.literal('placeObstacle'), obstacle: obstacleSchema }),
  removeObstacle: z.strictObject({ do: z.literal('removeObstacle'), obstacle: id }),
  /** An obstacle called on the spot: this vehicle alone meets it, now. */
  avoid: z.strictObject({ do: z.literal('avoid'), vehicle: id, obstacle: obstacleSchema }),
}

export const commandSchemas = { ...actions, ...calls }

export type Command = z.output<(typeof commandSchemas)[keyof typeof commandSchemas]>
export type CommandTo<Name extends Command['do']> = Extract<Command, { do: Name }>
