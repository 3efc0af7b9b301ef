import { SIDES } from '../../encounter/cast'
import type { Tactics } from '../../encounter/tactics'
import type { Command } from '../commands'
import { leadOf, prizesOf } from '../rules/ending'
import type { Chase } from '../schema'
import { turn } from './turn'

const USUAL_GAIN_FEET = 1_000

export const tactics: Tactics<Chase, Command> = {
  choices: {
    usual: {
      name: 'Usual',
      summary: 'Weighs ground against risk, takes a fork that pays, and attacks where it can do most harm.',
      sides: SIDES,
    },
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
      summary: 'Everyone in range fires at the enemy’s tires.',
      sides: SIDES,
    },
    'shoot-to-kill': {
      name: 'Shoot to kill',
      summary: 'Everyone in range fires at the enemy’s driver.',
      sides: SIDES,
    },
    ram: { name: 'Ram', summary: 'Rams the enemy whenever it is in reach. Nobody shoots.', sides: SIDES },
    board: {
      name: 'Board',
      summary: 'Draws level, and the passengers or a lone rider leap across to take the wheel.',
      sides: ['pursuer'],
    },
    'hang-back': {
      name: 'Hang back',
      summary: 'Follows 200 ft behind, and fires only what reaches that far.',
      sides: ['pursuer'],
    },
  },
  turn,
  outcomes: ['escaped', 'finished', 'pursuers-stopped', 'quarry-taken', 'quarry-stopped', 'undecided'],
  usualGap(chase): number | null {
    const leads = prizesOf(chase).flatMap((prize) => leadOf(chase, prize) ?? [])
    return leads.length > 0 ? USUAL_GAIN_FEET + Math.ceil(Math.max(0, ...leads) / 100) * 100 : null
  },

  headway: ({ position }) => position,
}
