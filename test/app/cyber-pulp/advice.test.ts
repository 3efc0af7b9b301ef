import { expect, test } from 'vitest'
import { aboutToMiss, usualMode } from '../../../app/cyber-pulp/advice'
import { occupantsOf } from '../../../app/encounter/chase'
import { endRound, junoFirst, play, shoot, step, vexFirst } from './chase'

const vex = { training: 'professional', weapons: [{ damage: '1d6' }] }
const modesOf = ({ chase }) => chase.vehicles.map((ride) => usualMode(chase, occupantsOf(chase, ride), ride))

test('a turn opens on evading or shooting, and never on a block', () => {
  expect(modesOf(play({ vex }, junoFirst))).toEqual(['evade', 'attack'])
  expect(modesOf(play({ vex }, vexFirst))).toEqual(['idle', 'attack'])
})

test('a pursuer looks for a quarry that hid last round, and a standing quarry starts', () => {
  const hides = [junoFirst, step('evade', { vehicle: 'cab' }, 'drive juno 7'), endRound]
  expect(modesOf(play({ vex }, ...hides))).toEqual(['idle', 'detect'])
  expect(modesOf(play({ vex, cab: { status: 'stopped' } }))).toEqual(['move', 'attack'])
})

test('whoever would lose an evasion or a block to the first shot is named, until it is fired', () => {
  const named = (...steps) => aboutToMiss(play({ vex }, ...steps).chase).map(({ id }) => id)
  expect([named(junoFirst), named(vexFirst)]).toEqual([['cab'], ['cruiser']])
  expect(named(junoFirst, shoot('cab', 'attack vex 2'))).toEqual([])
})
