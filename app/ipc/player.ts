import { z } from 'zod'
import { SIDES, type Side } from '../encounter/cast'
import { commandSchema } from '../encounter/step'
import type { PlayerView } from '../player/view'
import { call, push } from './channel'

/** The sides whose exact hit points the player window is not told. */
export const hiddenHpSchema = z.array(z.enum(SIDES)).max(SIDES.length)

export const playerChannels = {
  /** Null while no chase is on the table. */
  'player:read': call(z.void(), 'player').returns<PlayerView | null>(),
  'player:changed': push<PlayerView | null>('player'),
  /** The command that is being chosen at the table, so that the players see the reach of their move. */
  'player:intent': call(commandSchema.nullable()).returns(),
  'hidden-hp:read': call(z.void()).returns<Side[]>(),
  'hidden-hp:set': call(hiddenHpSchema).returns(),
}
