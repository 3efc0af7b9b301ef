import { expect, test } from 'vitest'
import { actions } from '../../../app/cyber-pulp/actions'
import { aboutToMiss } from '../../../app/cyber-pulp/advice'
import { isSound } from '../../../app/encounter/actions'
import { suggestionFor } from '../../../app/encounter/turn-order'
import { systemOf } from '../../../app/systems'
import { endRound, junoFirst, play, shoot, step, vexFirst } from './chase'

const vex = { training: 'professional', weapons: [{ damage: '1d6' }] }
const modesOf = ({ chase }) =>
  chase.vehicles.map((ride) => suggestionFor(systemOf('cyber-pulp'), chase, ride.id)?.command.do)

test('a turn opens on evading or shooting, and not on a block at poor odds', () => {
  expect(modesOf(play({ vex }, junoFirst))).toEqual(['evade', 'attack'])
  expect(modesOf(play({ vex }, vexFirst))).toEqual([undefined, 'attack'])
})

test('a pursuer looks for a quarry that hid last round, and a standing quarry starts', () => {
  const hides = [junoFirst, step('evade', { vehicle: 'cab' }, 'drive juno 7'), endRound]
  expect(modesOf(play({ vex }, ...hides))).toEqual([undefined, 'detect'])
  expect(modesOf(play({ vex, cab: { status: 'stopped' } }))).toEqual(['start', 'attack'])
})

test('whoever would lose an evasion or a block to the first shot is named, until it is fired', () => {
  const named = (...steps) => aboutToMiss(play({ vex }, ...steps).chase).map(({ id }) => id)
  expect([named(junoFirst), named(vexFirst)]).toEqual([['cab'], ['cruiser']])
  expect(named(junoFirst, shoot('cab', 'attack vex 2'))).toEqual([])
})

test('a pursuer is offered a look only while the quarry is hidden', () => {
  const soundOf = ({ chase }) =>
    actions(chase, 'cruiser').flatMap((action) => (isSound(action.choices[0]) ? action.do : []))
  expect(soundOf(play({ vex }, vexFirst))).toEqual(['block', 'attack', 'stop'])
  expect(soundOf(play({ vex }, junoFirst, step('evade', { vehicle: 'cab' }, 'drive juno 7'), endRound))).toEqual([
    'detect',
    'stop',
  ])
})
