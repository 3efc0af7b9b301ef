import type { Command } from '../../../app/cyber-pulp/commands'
import type { Chase } from '../../../app/cyber-pulp/schema'
import { count } from '../../../app/text/words'
import type { Board } from '../../table/board'
import * as calls from './Calls'
import { Pursuit } from './Pursuit'
import { Standings } from './Standings'
import { Turn } from './Turn'

export const board: Board<Chase, Command> = {
  conditions: ({ vehicles }) => count(vehicles.filter(({ side }) => side === 'pursuer').length, 'pursuer'),
  Scene: Pursuit,
  Standings,
  Turn,
  ...calls,
}
