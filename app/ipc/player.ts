import { z } from 'zod'
import { SIDES, type Side } from '../encounter/cast'
import type { PlayerView } from '../player/view'
import { call, push } from './channel'

/** The sides whose exact hit points the player window is not told. */
export const hiddenHpSchema = z.array(z.enum(SIDES)).max(SIDES.length)

export const playerChannels = {
  /** Null while no chase is on the table. */
  'player:read': call(z.void(), 'player').returns<PlayerView | null>(),
  'player:changed': push<PlayerView | null>('player'),
  'hidden-hp:read': call(z.void()).returns<Side[]>(),
  'hidden-hp:set': call(hiddenHpSchema).returns(),
}
