import { SIDES } from '../../encounter/cast'
import type { Tactics } from '../../encounter/tactics'
import type { Command } from '../commands'
import type { Chase } from '../schema'
import { distances, isOut, outcomeOf, outcomes } from './endings'
import { turn } from './turn'

export const tactics: Tactics<Chase, Command> = {
  choices: {
    usual: { name: 'Usual', summary: 'Does what a sensible crew would.', sides: SIDES },
    'flee-carefully': {
      name: 'Flee carefully',
      summary: 'Top speed on a clear road, half of it past obstacles or on a flat. Nobody shoots.',
      sides: ['quarry'],
    },
    'flee-flat-out': {
      name: 'Flee flat out',
      summary: 'Pushes the motor every round, whatever lies ahead. Nobody shoots.',
      sides: ['quarry'],
    },
    'shoot-tires': {
      name: 'Shoot tires',
      summary: 'Everyone in range fires at the tires of the nearest enemy.',
      sides: SIDES,
    },
    'shoot-to-kill': {
      name: 'Shoot to kill',
      summary: 'Everyone in range fires at the driver of the nearest enemy.',
      sides: SIDES,
    },
    ram: { name: 'Ram', summary: 'Rams the nearest enemy whenever it is in reach. Nobody shoots.', sides: SIDES },
  },
  turn,
  distances,
  outcomes,
  outcomeOf,
  headway: ({ position }) => position,
  isOut,
}
