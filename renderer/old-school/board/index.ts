import type { Command } from '../../../app/old-school/commands'
import type { Chase } from '../../../app/old-school/schema'
import { signed, spelledOut } from '../../../app/text/words'
import type { Board } from '../../table/board'
import { CloseUp } from '../pictures/CloseUp'
import { RouteStrip } from '../pictures/RouteStrip'
import * as calls from './Calls'
import { Standings } from './Standings'
import { Turn } from './Turn'

export const board: Board<Chase, Command> = {
  conditions: ({ terrain, road }) => `${spelledOut(terrain)} ground${road ? `, road ${signed(road)}` : ''}`,
  Route: RouteStrip,
  Scene: CloseUp,
  Standings,
  Turn,
  ...calls,
}
