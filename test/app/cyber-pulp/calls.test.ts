import { describe, expect, test } from 'vitest'
import { endRound, junoFirst, play, shoot, step, vexFirst } from './chase'

const set = (subject, values) => ({ do: 'set', subject, values })

describe('the game master’s calls', () => {
  test('a plain check uses the right bonus and changes nothing', () => {
    const check = (kind, rolls) =>
      play({ juno: { ref: 1, detection: 3 } }, step('check', { person: 'juno', check: kind, dc: 15 }, rolls))
    expect(check('driver', 'drive juno 10').log).toEqual(['juno passes the Driver check [10] + 5 = 15'])
    expect(check('detection', 'detect juno 11').log).toEqual(['juno fails the Detection check [11] + 3 = 14'])
    expect(check('fort', 'save juno 13').log).toEqual(['juno passes the Fort save [13] + 2 = 15'])
    expect(check('ref', 'save juno 1').chase).toEqual(check('ref', 'save juno 20').chase)
  })

  test('a refusal can be overruled, and the log says so', () => {
    const late = step('evade', { vehicle: 'cab', overrule: true }, 'drive juno 7')
    const end = play({}, vexFirst, shoot('cab', 'attack vex 2'), late)
    expect(end.cab.status).toBe('hidden')
    expect(end.accounts[2]).toMatchObject({ title: 'cab evades (refusal overruled)', byGameMaster: true })
  })

  test('what makes no sense cannot be', () => {
    const evade = step('evade', { vehicle: 'cab', overrule: true })
    expect(() => play({ cab: { status: 'stopped' } }, evade)).toThrow('cab is standing, so it cannot evade.')
  })

  test('faster, equal or slower can be overruled', () => {
    expect(play({}, junoFirst, step('evade', { vehicle: 'cab', pace: 'slower' }, 'drive juno 12')).cab.status).toBe(
      'moving',
    )
    const setup = { vex: { training: 'professional' }, cruiser: { maxSpeed: 20 } }
    const block = step('block', { vehicle: 'cruiser', target: 'cab', pace: 'faster' }, 'drive vex 7')
    expect(play(setup, vexFirst, block).cab.status).toBe('stopped')
  })

  test('damage to a driver can crash the vehicle, and healing wakes them', () => {
    const hurt = step('damage', { target: 'juno', amount: 12 }, 'save juno 16')
    const heal = (amount) => play({}, hurt, step('heal', { target: 'juno', amount }))
    expect(heal(2)).toMatchObject({ cab: { status: 'crashed' }, juno: { hp: 0, condition: 'unconscious' } })
    expect(heal(50).juno).toMatchObject({ hp: 10, condition: 'ok' })
    expect(() => play({}, step('damage', { target: 'cab', amount: 1 }))).toThrow('has no hit points')
  })

  test('a new driver brings their skill, and a vehicle left without one stops', () => {
    const setup = { people: [{ id: 'ash', driverSkill: 9 }], cab: { passengers: ['ash'] } }
    const swap = { do: 'seat', person: 'ash', vehicle: 'cab', as: 'driver' }
    expect(play(setup, swap, shoot('cab', 'attack vex 14')).accounts[1].lines[0].detail).toMatch(
      /^needs 15\+ against AC 19/,
    )
    expect(play(setup, { do: 'seat', person: 'juno' }).cab.status).toBe('stopped')
  })

  test('setting hit points back takes a death back', () => {
    expect(play({}, set('juno', { hp: -10 }), set('juno', { hp: 3 })).juno.condition).toBe('ok')
  })

  test('a vehicle that is set hidden is looked for next round', () => {
    const hide = [endRound, set('cab', { status: 'hidden' }), endRound]
    expect([play({}, ...hide).cab.status, play({}, ...hide, endRound).cab.status]).toEqual(['hidden', 'escaped'])
  })
})
