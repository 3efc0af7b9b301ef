import { describe, expect, test } from 'vitest'
import { armed, play, shoot, step } from './chase'

const stopped = { status: 'stopped' }
const walker = { people: [{ id: 'ash', attackBonus: 30 }] }

describe('C2 Shooting: what hits', () => {
  test('a natural 1 misses, and a natural 20 is no sure hit', () => {
    expect(play(walker, shoot('cab', 'attack ash 1', { attacker: 'ash' })).log[0]).toMatch(/^Miss/)
    expect(play({ juno: { driverSkill: 15 } }, shoot('cab', 'attack vex 20')).log[0]).toMatch(/^Miss/)
  })

  test('there is no floor on foot or from a standing vehicle', () => {
    expect(play(walker, shoot('cab', 'attack ash 2, drive juno 7', { attacker: 'ash' })).log[0]).toMatch(/^Hit/)
    expect(play({ cruiser: stopped }, shoot('cab', 'attack vex 11, drive juno 7')).log[0]).toMatch(/^Hit/)
  })

  test('a person on foot is an ordinary target', () => {
    expect(play(walker, shoot('ash', 'attack vex 6, damage vex 3 2d4')).ash.hp).toBe(7)
  })

  test('a mount needs a natural 12 from anywhere, even standing', () => {
    const setup = { ...walker, cab: { kind: 'horse', ...stopped } }
    expect(play(setup, shoot('cab', 'attack ash 11', { attacker: 'ash' })).cab.status).toBe('stopped')
    expect(play(setup, shoot('cab', 'attack ash 12', { attacker: 'ash' })).cab.status).toBe('crashed')
  })

  test('the weapon’s bonus and the modifier count towards the AC, never the floor', () => {
    const fields = { weapon: { damage: '1d6', attackBonus: 2 }, modifier: 1 }
    expect(play({ juno: { driverSkill: 10 } }, shoot('cab', 'attack vex 12', fields)).log[0]).toMatch(/^Miss.* = 19$/)
    expect(play({ juno: { driverSkill: 10 } }, shoot('cab', 'attack vex 13, drive juno 2', fields)).log[0]).toMatch(
      /^Hit/,
    )
    expect(play({}, shoot('cab', 'attack vex 11', { modifier: 20 })).log[0]).toMatch(/^Miss/)
  })

  test('an occupant is hit against their own AC', () => {
    expect(play({ juno: { ac: 23 } }, shoot('juno', 'attack vex 18')).juno.hp).toBe(10)
    expect(play({ juno: { driverSkill: 20 } }, shoot('juno', 'attack vex 18, damage vex 2 2d4')).juno.hp).toBe(8)
  })

  test('people inside armor cannot be aimed at', () => {
    expect(() => play({ cab: { kind: 'tank' } }, shoot('juno'))).toThrow('juno is inside the armor of cab')
  })

  test('only the able attack', () => {
    expect(() => play({ vex: { condition: 'stunned' } }, shoot('cab'))).toThrow('vex is stunned, and cannot attack.')
  })
})

describe('C2 Shooting: calledShot is total', () => {
  const rulings = { calledShot: 'total' }
  const hpAfter = (setup, rolls) => play({ rulings, ...setup }, shoot('juno', rolls)).juno.hp

  test('the total must reach 18, and the AC', () => {
    expect(hpAfter({}, 'attack vex 13')).toBe(10)
    expect(hpAfter({}, 'attack vex 14, damage vex 2 2d4')).toBe(8)
    expect(hpAfter({ juno: { ac: 19 } }, 'attack vex 14')).toBe(10)
  })

  test('the floor of 12 is kept between moving vehicles, and for a rider', () => {
    const vex = { attackBonus: 10 }
    expect(hpAfter({ vex }, 'attack vex 11')).toBe(10)
    expect(hpAfter({ vex, cab: stopped }, 'attack vex 8, damage vex 2 2d4')).toBe(8)
    expect(hpAfter({ vex, cab: { kind: 'motorcycle', ...stopped } }, 'attack vex 11')).toBe(10)
  })

  test('a spot hit below a natural 18 calls for the Driver check', () => {
    expect(play({ rulings }, shoot('cab', 'attack vex 14, drive juno 7', { aim: 'spot' })).cab.status).toBe('moving')
  })
})

describe('C2 Shooting: what a hit does', () => {
  test('melee is read as small arms', () => {
    expect(play({}, shoot('cab', 'attack vex 17, drive juno 7', armed('melee'))).cab.status).toBe('moving')
    expect(play({}, shoot('cab', 'attack vex 18, drive juno 13', armed('melee'))).cab.status).toBe('crashed')
  })

  test('an untrained driver still makes the DC 12 check, and a missing one fails it', () => {
    expect(play({ juno: { training: 'untrained' } }, shoot('cab', 'attack vex 12, drive juno 7')).cab.status).toBe(
      'moving',
    )
    expect(play({ cab: { driver: null } }, shoot('cab', 'attack vex 12')).cab.status).toBe('crashed')
  })

  test('explosivesHurtArmor lets a rocket crash a tank', () => {
    const setup = { rulings: { explosivesHurtArmor: true }, cab: { kind: 'tank' } }
    expect(play(setup, shoot('cab', 'attack vex 12, drive juno 13', armed('explosive'))).cab.status).toBe('crashed')
  })

  test('a spot is a hit on the vehicle, unless the game master stops it or notes another effect', () => {
    const spot = (rolls, fields = {}) => play({}, shoot('cab', rolls, { aim: 'spot', ...fields }))
    expect(spot('attack vex 17').cab.status).toBe('moving')
    expect(spot('attack vex 18, drive juno 13').cab.status).toBe('crashed')
    expect(spot('attack vex 18', { effect: 'stop' })).toMatchObject({ cab: stopped, juno: { condition: 'ok' } })
    const noted = spot('attack vex 18', { effect: 'note', note: 'lights out' })
    expect([noted.cab.status, noted.log[1]]).toEqual(['moving', '  The chosen spot is hit: lights out'])
  })

  test('the game master can choose what a hit on a spot does once it has hit', () => {
    const asked = (rolls, ...yes) =>
      play({}, shoot('cab', rolls, { aim: 'spot', effect: 'ask', yesTo: yes.map((one) => ({ for: one, by: 'cab' })) }))
    expect(asked('attack vex 18, drive juno 13').cab.status).toBe('crashed')
    expect(asked('attack vex 18', 'spotEffect').cab.status).toBe('moving')
    expect(asked('attack vex 18', 'spotEffect', 'spotStops').cab.status).toBe('stopped')
  })

  test('a driver shot unconscious crashes at once, with no Driver check, and still saves', () => {
    const end = play({ juno: { hp: 8 } }, shoot('juno', 'attack vex 18, damage vex 8 2d4, save juno 16'))
    expect(end).toMatchObject({ cab: { status: 'crashed' }, juno: { hp: 0, condition: 'unconscious' } })
  })

  test('a driver shot dead at −10 makes no save; the passengers do', () => {
    const setup = { ...walker, cab: { passengers: ['ash'] } }
    const end = play(setup, shoot('juno', 'attack vex 18, damage vex 20, save ash 18', { weapon: { damage: '1d20' } }))
    expect(end).toMatchObject({ juno: { hp: -10, condition: 'dead' }, ash: { condition: 'unconscious' } })
  })

  test('neither a passenger nor the driver of a standing car takes it down with them', () => {
    const rolls = 'attack vex 18, damage vex 8 2d4'
    expect(play({ people: [{ id: 'ash', hp: 1 }], cab: { passengers: ['ash'] } }, shoot('ash', rolls)).cab.status).toBe(
      'moving',
    )
    expect(play({ juno: { hp: 1 }, cab: stopped }, shoot('juno', rolls)).cab.status).toBe('stopped')
  })

  test('on a standing car the lesser hit does nothing, and a natural 18 ruins it without harm', () => {
    expect(play({ cab: stopped }, shoot('cab', 'attack vex 17')).cab.status).toBe('stopped')
    const end = play({ cab: stopped }, shoot('cab', 'attack vex 18'))
    expect(end).toMatchObject({ cab: { status: 'crashed' }, juno: { condition: 'ok' } })
    expect(end.marks).toMatchObject([{ subject: 'cab', kind: 'crash', cause: 'Crashed: Weapon, from vex', by: 'vex' }])
  })

  test('gunfire ruins a standing mount without harm, but an explosive throws its rider', () => {
    const setup = { cab: { kind: 'motorcycle', ...stopped } }
    expect(play(setup, shoot('cab', 'attack vex 12')).juno.condition).toBe('ok')
    expect(play(setup, shoot('cab', 'attack vex 12, save juno 16', armed('explosive'))).juno.condition).toBe('stunned')
  })

  test('standing armor shrugs off a natural 20', () => {
    expect(play({ cab: { kind: 'tank', ...stopped } }, shoot('cab', 'attack vex 20')).cab.status).toBe('stopped')
  })

  test('a wreck can be shot at, and so can those in it, but it cannot crash again', () => {
    const crash = step('crash', { vehicle: 'cab' }, 'drive juno 13')
    expect(play({}, crash, shoot('cab', 'attack vex 6', armed('high-energy'))).log.at(-1)).toBe('  No effect on cab')
    expect(play({}, crash, shoot('juno', 'attack vex 18, damage vex 5 2d4')).juno.hp).toBe(5)
    expect(() => play({}, crash, crash)).toThrow('Step 2: cab is a wreck, and cannot crash again.')
  })
})
