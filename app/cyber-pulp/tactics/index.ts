import { SIDES } from '../../encounter/cast'
import type { Tactics } from '../../encounter/tactics'
import type { Command } from '../commands'
import type { Chase } from '../schema'
import { turn } from './turn'

export const tactics: Tactics<Chase, Command> = {
  choices: {
    usual: {
      name: 'Usual',
      summary: 'The quarry evades whenever it may, a pursuer blocks at even odds or better, and otherwise both shoot.',
      sides: SIDES,
    },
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
    'hang-back': {
      name: 'Hang back',
      summary: 'Follows and looks for a hidden quarry. Nobody shoots.',
      sides: ['pursuer'],
    },
  },
  turn,
  outcomes: ['escaped', 'pursuers-stopped', 'quarry-stopped', 'quarry-crashed', 'undecided'],
  usualGap: () => null,

  headway: ({ status }) => Number(status === 'hidden' || status === 'escaped'),
}
