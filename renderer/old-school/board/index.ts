import type { Command } from '../../../app/old-school/commands'
import type { Chase } from '../../../app/old-school/schema'
import { signed, spelledOut } from '../../../app/text/words'
import type { Board } from '../../table/board'
import { Calls } from './Calls'
import { Road } from './Road'
import { Standings } from './Standings'
import { Turn } from './Turn'

export const board: Board<Chase, Command> = {
  conditions: ({ terrain, road }) => `${spelledOut(terrain)} ground${road ? `, road ${signed(road)}` : ''}`,
  Scene: Road,
  Standings,
  Turn,
  Calls,
}
