import { SIDES } from '../../encounter/cast'
import type { Tactics } from '../../encounter/tactics'
import { isArmed } from '../../encounter/weapons'
import type { Command } from '../commands'
import type { Chase } from '../schema'
import { isOut, outcomeOf, outcomes } from './endings'
import { next } from './turn'

export const tactics: Tactics<Chase, Command> = {
  choices: {
    evade: { name: 'Evade', summary: 'Tries to evade whenever it may. Nobody shoots.', sides: ['quarry'] },
    'evade-and-shoot': {
      name: 'Evade and shoot',
      summary: 'Tries to evade whenever it may, and otherwise fires at a pursuing vehicle.',
      sides: ['quarry'],
    },
    block: {
      name: 'Block',
      summary: 'Takes the first chance to block, and fires at the vehicle in rounds that give none.',
      sides: ['pursuer'],
    },
    shoot: { name: 'Shoot the vehicle', summary: 'Everyone armed fires at an enemy vehicle.', sides: SIDES },
    'shoot-to-kill': { name: 'Shoot to kill', summary: 'Everyone armed fires at an enemy driver.', sides: SIDES },
  },
  usual(chase, side): string {
    if (side === 'pursuer') return 'block'
    return isArmed(chase, side) ? 'evade-and-shoot' : 'evade'
  },
  next,
  distances: {},
  outcomes,
  outcomeOf,
  headway: ({ status }) => Number(status === 'hidden' || status === 'escaped'),
  isOut,
}
