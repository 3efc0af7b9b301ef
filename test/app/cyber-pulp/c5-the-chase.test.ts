import { describe, expect, test } from 'vitest'
import { cyberPulp } from '../../../app/cyber-pulp'
import { paceOf } from '../../../app/cyber-pulp/rules/pace'
import { turnOrder } from '../../../app/encounter/turn-order'
import { armed, endRound, initiative, junoFirst, play, shoot, step, vexFirst } from './chase'

const evade = (rolls = '', fields = {}) => step('evade', { vehicle: 'cab', ...fields }, rolls)
const block = (rolls = '', fields = {}) => step('block', { vehicle: 'cruiser', target: 'cab', ...fields }, rolls)
const detect = (person, face?) => step('detect', { person, target: 'cab' }, face ? `detect ${person} ${face}` : '')
const withVan = (van = {}) => ({
  people: [{ id: 'bo', training: 'professional' }],
  vehicles: [{ id: 'van', maxSpeed: 100, driver: 'bo', ...van }],
})
const vex = { training: 'professional' }
const hides = [junoFirst, evade('drive juno 7')]

describe('C5 The chase: initiative', () => {
  test('totals tie, not dice, and only those who tie roll again', () => {
    const rolls =
      'initiative juno 5, initiative vex 5, initiative bo 10, ' +
      'initiative juno 1, initiative vex 2, initiative bo 7, initiative vex 1, initiative bo 7'
    expect(play(withVan(), step('rollInitiative', {}, rolls)).order).toEqual(['van', 'cruiser', 'cab'])
  })

  test('a roll-off does not lift anyone over a higher first roll', () => {
    const rolls = 'initiative juno 5, initiative vex 5, initiative bo 11, initiative juno 19, initiative vex 20'
    expect(play(withVan(), step('rollInitiative', {}, rolls)).order).toEqual(['van', 'cruiser', 'cab'])
  })

  test('a standing vehicle does not roll, and one that starts later comes last', () => {
    const [stop, start] = ['stop', 'start'].map((name) => step(name, { vehicle: 'cruiser' }))
    const end = play(
      withVan({ status: 'stopped' }),
      vexFirst,
      stop,
      step('start', { vehicle: 'van' }),
      start,
      evade('drive juno 7'),
    )
    expect([end.order, end.cab.status]).toEqual([['cab', 'van', 'cruiser'], 'hidden'])
  })

  test('it is rolled afresh each round', () => {
    expect(() => play({}, junoFirst, endRound, evade())).toThrow('Step 3: Evading needs initiative')
  })

  test('a vehicle’s turn lasts until everyone armed aboard has attacked', () => {
    const setup = { people: [{ id: 'ash', weapons: [{ damage: '1d6' }] }], cruiser: { passengers: ['ash'] } }
    const steps = [vexFirst, shoot('cab', 'attack vex 2')]
    expect(turnOrder(cyberPulp, play(setup, ...steps).chase).up.id).toBe('cruiser')
    const second = shoot('cab', 'attack ash 2', { attacker: 'ash' })
    expect(turnOrder(cyberPulp, play(setup, ...steps, second).chase).rows[0].state).toBe('done')
  })
})

test.each([
  [25, 125, 100, 'faster'],
  [25, 124, 100, 'equal'],
  [25, 81, 100, 'equal'],
  [25, 80, 100, 'slower'],
  [10, 110, 100, 'faster'],
  [10, 33, 30, 'faster'],
  [0, 100, 100, 'equal'],
  [0, 99, 100, 'slower'],
])('C5 with a significantGap of %i, %i mph against %i is %s', (significantGap, mph, other, pace) => {
  expect(paceOf({ significantGap }, mph, other)).toBe(pace)
})

describe('C5 The chase: evading', () => {
  test('the quarry must be ahead of every moving pursuer, and faces DC 18 if any is faster', () => {
    const setup = withVan({ maxSpeed: 125 })
    expect(() => play(setup, initiative({ juno: 10, vex: 1, bo: 16 }), evade())).toThrow('van is ahead of it')
    const first = initiative({ juno: 15, vex: 1, bo: 1 })
    expect(play(setup, first, evade('drive juno 12')).cab.status).toBe('moving')
    expect(play(setup, first, evade('drive juno 13')).cab.status).toBe('hidden')
  })

  test('a pursuer that has stopped counts for neither', () => {
    const steps = [initiative({ juno: 10, vex: 1, bo: 20 }), step('stop', { vehicle: 'van' }), evade('drive juno 7')]
    expect(play(withVan({ maxSpeed: 200 }), ...steps).cab.status).toBe('hidden')
  })

  test('it tries once a round, and only the quarry may', () => {
    expect(() => play({}, junoFirst, evade('drive juno 6'), evade())).toThrow('already tried to evade')
    expect(play({}, junoFirst, evade('drive juno 6'), endRound, ...hides).cab.status).toBe('hidden')
    expect(() => play({}, vexFirst, evade('', { vehicle: 'cruiser' }))).toThrow('only the quarry can evade')
  })

  test('gunfire bars it for that round only, and a blow in melee is not gunfire', () => {
    expect(play({}, shoot('cab', 'attack vex 2'), endRound, ...hides).cab.status).toBe('hidden')
    expect(play({}, shoot('cab', 'attack vex 2', armed('melee')), ...hides).cab.status).toBe('hidden')
  })

  test('a hidden quarry rolls initiative, but can neither shoot, be shot nor be blocked', () => {
    const then = (last) => () => play({ vex }, ...hides, endRound, vexFirst, last)
    expect(then(shoot('cruiser', '', { attacker: 'juno' }))).toThrow('Step 5: cab is hidden, so juno cannot shoot.')
    expect(then(shoot('cab'))).toThrow('cab is hidden, so it cannot be shot.')
    expect(then(shoot('juno'))).toThrow('cab is hidden, so juno cannot be shot.')
    expect(then(block())).toThrow('cab is hidden, so it cannot be blocked.')
  })
})

describe('C5 The chase: detection', () => {
  test('it comes in the next round, and the quarry escapes when that round ends', () => {
    expect(() => play({}, ...hides, detect('vex'))).toThrow('the Detection check comes next round')
    expect(play({}, ...hides, endRound).cab.status).toBe('hidden')
    expect(play({}, ...hides, endRound, endRound).cab.status).toBe('escaped')
  })

  test('any able occupant of a moving pursuer may look, with their own bonus', () => {
    const setup = (ash) => ({ people: [{ id: 'ash', detection: 3, ...ash }], cruiser: { passengers: ['ash'] } })
    expect(play(setup({}), ...hides, endRound, detect('ash', 9)).cab.status).toBe('moving')
    expect(() => play(setup({ hp: 0 }), ...hides, endRound, detect('ash'))).toThrow('ash is unconscious')
    const stop = step('stop', { vehicle: 'cruiser' })
    expect(() => play({}, ...hides, endRound, stop, detect('vex'))).toThrow('not aboard a moving pursuer')
  })

  const lost = [initiative({ juno: 15, vex: 1, bo: 1 }), evade('drive juno 7'), endRound, detect('vex', 11)]

  test('one check serves all pursuers', () => {
    expect(play(withVan(), ...lost).cab.status).toBe('escaped')
  })

  test('with detection: each, every pursuing vehicle has one', () => {
    const setup = { ...withVan(), rulings: { detection: 'each' } }
    expect(play(setup, ...lost).cab.status).toBe('hidden')
    expect(() => play(setup, ...lost, detect('vex'))).toThrow('cruiser has already had its Detection check')
    expect(play(setup, ...lost, detect('bo', 11)).cab.status).toBe('escaped')
    expect(play(setup, ...lost, detect('bo', 12), ...lost).cab.status).toBe('hidden')
  })
})

describe('C5 The chase: blocking', () => {
  test('it needs the initiative, and comes before gunfire', () => {
    expect(() => play({ vex }, junoFirst, block())).toThrow('cab is ahead of it in initiative')
    expect(() => play({ vex }, vexFirst, shoot('cab', 'attack vex 2'), block())).toThrow('comes before gunfire')
  })

  test('the pursuers have one between them, and the quarry can start again once the stun is over', () => {
    const setup = { ...withVan(), vex }
    const order = initiative({ juno: 1, vex: 15, bo: 15 })
    const blocked = [order, block('drive vex 13'), endRound]
    const start = step('start', { vehicle: 'cab' })
    expect(() => play(setup, ...blocked, start)).toThrow('cab cannot start: its driver, juno, is stunned.')
    const again = block('', { vehicle: 'van' })
    expect(() => play(setup, ...blocked, endRound, start, order, again)).toThrow('Step 7: The pursuers have already')
  })

  test('what has escaped is out of reach', () => {
    expect(() => play({ vex }, vexFirst, block('drive vex 12'), shoot('cab'))).toThrow('cab has escaped')
  })
})
