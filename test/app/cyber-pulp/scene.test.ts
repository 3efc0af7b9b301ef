import { describe, expect, test } from 'vitest'
import { cyberPulp } from '../../../app/cyber-pulp'
import { stakesOf } from '../../../app/cyber-pulp/stakes'
import { accountOf } from '../../../app/encounter/accounts'
import { isSound } from '../../../app/encounter/actions'
import { turnOrder } from '../../../app/encounter/turn-order'
import { endRound, initiative, junoFirst, play, shoot, step, vexFirst } from './chase'

const usual = ({ chase }) => turnOrder(cyberPulp, chase).usual.command
const pistol = { weapons: [{ name: 'Pistol', damage: '1d6' }] }
const second = (more = {}) => ({
  people: [{ id: 'ash' }],
  vehicles: [{ id: 'bike', maxSpeed: 100, driver: 'ash', ...more }],
})
const afflict = (target, effect) => ({ do: 'afflict', target, effect: { name: 'Smoke', rounds: 2, ...effect } })

describe('the usual tactic', () => {
  test('evades when it may, and then shoots', () => {
    expect(usual(play({ juno: pistol }, junoFirst))).toEqual({ do: 'evade', vehicle: 'cab' })
    const failed = play({ juno: pistol }, junoFirst, step('evade', { vehicle: 'cab' }, 'drive juno 1'))
    expect(usual(failed)).toMatchObject({ do: 'attack', attacker: 'juno', target: 'cruiser' })
  })

  test('blocks only at even odds or better', () => {
    const vex = { ...pistol, training: 'professional' }
    expect(usual(play({ vex, cruiser: { maxSpeed: 130 } }, vexFirst)).do).toBe('block')
    expect(usual(play({ vex }, vexFirst)).do).toBe('attack')
  })

  test('with a Detection check for each vehicle, offers every one before the round ends', () => {
    const setup = { ...second(), rulings: { detection: 'each' } }
    const order = initiative({ juno: 15, vex: 3, ash: 1 })
    const hidden = [order, step('evade', { vehicle: 'cab' }, 'drive juno 20'), endRound, order]
    const missed = play(setup, ...hidden, step('detect', { person: 'vex', target: 'cab' }, 'detect vex 1'))
    expect(usual(missed)).toEqual({ do: 'detect', person: 'ash', target: 'cab' })
  })
})

test('the actions open to a vehicle carry their refusals', () => {
  const { chase } = play({ vex: pistol }, vexFirst)
  const open = cyberPulp.actions(chase, 'cruiser').map(({ label, choices }) => [label, isSound(choices[0])])
  expect(open).toEqual([
    ['Block', false],
    ['Attack', true],
    ['Stop', true],
  ])
})

test('with two quarries, the stakes give the block of each', () => {
  const { chase, cruiser, vex } = play({
    ...second({ side: 'quarry' }),
    cab: { maxSpeed: 200 },
    vex: { training: 'professional' },
  })
  expect(stakesOf(chase, cruiser, vex).slice(0, 2)).toMatchObject([
    ['Block cab', 'too slow'],
    ['Block bike', { dc: 18 }],
  ])
})

describe('R7', () => {
  test('a block ends the chase as its round ends', () => {
    const steps = [vexFirst, step('block', { vehicle: 'cruiser', target: 'cab' }, 'drive vex 20')]
    const setup = { vex: { training: 'professional' } }
    expect([play(setup, ...steps).chase.outcome, play(setup, ...steps, endRound).chase.outcome]).toEqual([
      null,
      'quarry-stopped',
    ])
  })

  test('a named prize decides alone, and a limit on rounds holds', () => {
    const steps = (ending) => [
      { do: 'set', values: { ending } },
      { do: 'set', subject: 'cab', values: { status: 'crashed' } },
      endRound,
    ]
    const outcome = (ending) => play(second({ side: 'quarry' }), ...steps(ending)).chase.outcome
    expect([{}, { prize: 'cab' }, { rounds: 1 }].map(outcome)).toEqual([null, 'quarry-crashed', 'undecided'])
    expect(() => outcome({ finish: 500 })).toThrow('The Cyber-Pulp rules have no distances')
  })
})

describe('R10', () => {
  test('an effect counts for Driver checks and attacks', () => {
    const evade = (die) =>
      play({}, afflict('cab', { modifier: -2 }), junoFirst, step('evade', { vehicle: 'cab' }, `drive juno ${die}`))
    expect([evade(8).cab.status, evade(9).cab.status]).toEqual(['moving', 'hidden'])
    expect(play({}, afflict('vex', { modifier: -3 }), shoot('cab', 'attack vex 13')).accounts[1].title).toBe(
      'vex misses cab',
    )
  })

  test('a weapon that burns sets fire to a person whom it hurts, for three rounds, and to no vehicle', () => {
    const torch = (damage) => ({ weapon: { damage, burns: '1d6' } })
    const round = step('endRound', {}, 'damage juno 2 1d6')
    const hit = shoot('juno', 'attack vex 18, damage vex 3 2d4', torch('2d4'))
    expect(play({}, hit, round, round, round, endRound).juno).toMatchObject({ hp: 1, effects: [] })
    expect(play({}, shoot('juno', 'attack vex 18, damage vex 2 2d4', torch('2d4-2'))).juno.effects).toEqual([])
    expect(play({}, shoot('cab', 'attack vex 12, drive juno 20', torch('2d4'))).cab.effects).toEqual([])
  })

  test('it hurts a person as each round ends, but never a vehicle, and wears off', () => {
    const burn = { damage: '1d4' }
    const round = step('endRound', {}, 'damage juno 3 1d4')
    const { juno, cab } = play({}, afflict('juno', burn), afflict('cab', burn), round, round, endRound)
    expect([juno.hp, juno.effects, cab.effects]).toEqual([4, [], []])
  })

  test('a driver whom it puts out crashes before the ending is judged', () => {
    const burning = afflict('juno', { damage: '1d4' })
    const { chase } = play({ juno: { hp: 2 } }, burning, step('endRound', {}, 'damage juno 3 1d4, save juno 20'))
    expect(chase.outcome).toBe('quarry-crashed')
  })
})

test('ground that a stunt gains is a bonus, and losing control is a Driver check or a crash', () => {
  const stunt = (rolls) =>
    step(
      'stunt',
      { person: 'juno', name: 'Short cut', dc: 15, success: { ground: 100 }, failure: { loseControl: true } },
      rolls,
    )
  expect(play({}, stunt('stunt juno 10')).cab.effects).toMatchObject([
    { name: 'Ground gained', modifier: 2, rounds: 2 },
  ])
  expect(play({}, stunt('stunt juno 9, drive juno 7')).cab.status).toBe('moving')
  expect(play({}, stunt('stunt juno 9, drive juno 6, drive juno 20')).cab.status).toBe('crashed')
})

test('a past log keeps the verdict that was stored', () => {
  const events = [{ type: 'check', depth: 0, person: 'juno', purpose: 'evade', die: 1, bonus: 0, dc: 12, passed: true }]
  expect(accountOf(cyberPulp, { command: { do: 'evade', vehicle: 'cab' }, events }, (id) => id).title).toBe(
    'cab evades',
  )
})
