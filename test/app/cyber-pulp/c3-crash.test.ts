import { describe, expect, test } from 'vitest'
import { endRound, play, shoot, step } from './chase'

const crash = (rolls = '', spendXp = []) => step('crash', { vehicle: 'cab', spendXp }, rolls)
const withAsh = (ash, cab = {}) => ({ people: [{ id: 'ash', ...ash }], cab: { passengers: ['ash'], ...cab } })

describe('C3 Crash', () => {
  test('a professional counts as trained, and a pass stuns only the able', () => {
    const end = play({ ...withAsh({ hp: 0 }), juno: { training: 'professional' } }, crash('drive juno 13'))
    expect([end.juno.condition, end.ash.condition]).toEqual(['stunned', 'unconscious'])
  })

  test('a stun of one round lasts through the next', () => {
    expect(play({}, crash('drive juno 13'), endRound).juno.condition).toBe('stunned')
  })

  test('being knocked out costs no hit points and outlasts the chase', () => {
    const end = play({}, crash('drive juno 12, save juno 16'), endRound, endRound, endRound)
    expect(end.juno).toMatchObject({ hp: 10, condition: 'unconscious' })
  })

  test('the dead make no save', () => {
    expect(play(withAsh({ hp: -10, xp: 5 }), crash('drive juno 1, save juno 16', ['ash'])).ash.xp).toBe(5)
  })

  test('the unconscious are offered XP, and those who save keep theirs', () => {
    const setup = { ...withAsh({ hp: -3, xp: 1 }), juno: { xp: 1 } }
    const end = play(setup, crash('drive juno 1, save juno 16, save ash 17', ['juno', 'ash']))
    expect(end).toMatchObject({ juno: { xp: 1 }, ash: { xp: 0, hp: -3, condition: 'unconscious' } })
  })

  test('xpToSurvive sets the price', () => {
    const setup = { ...withAsh({ xp: 2 }), juno: { xp: 4 }, rulings: { xpToSurvive: 3 } }
    const end = play(setup, crash('drive juno 1, save juno 1, save ash 1', ['juno', 'ash']))
    expect(end).toMatchObject({ juno: { xp: 1, condition: 'unconscious' }, ash: { xp: 2, condition: 'dead' } })
  })

  test('a helmet is no help in a car', () => {
    expect(play({ juno: { helmet: true } }, crash('drive juno 1, save juno 15')).juno.condition).toBe('dead')
  })

  test('a pilot can crash-land, and an aircraft on the ground allows the save', () => {
    expect(play({ cab: { kind: 'aircraft' } }, crash('drive juno 13')).juno.condition).toBe('stunned')
    const parked = { cab: { kind: 'aircraft', status: 'stopped' } }
    expect(play(parked, crash('drive juno 12, save juno 16')).juno.condition).toBe('unconscious')
  })

  test('a crash that is called on a standing vehicle allows the Driver check', () => {
    expect(play({ cab: { status: 'stopped' } }, crash('drive juno 13')).juno.condition).toBe('stunned')
  })

  test('the log shows each consequence under its cause, and the service records keep them', () => {
    const rolls = 'attack vex 18, drive juno 12, save juno 3, save ash 4'
    const end = play({ ...withAsh({}), juno: { xp: 2 } }, shoot('cab', rolls, { spendXp: ['juno'] }))
    expect(end.log).toEqual([
      'Hit with Weapon [18] + 4 = 22',
      '  cab crashes: a total loss',
      '    juno fails the Driver check [12] + 5 = 17',
      '    juno fails the Fort save [3] + 2 = 5',
      '      juno spends 1 XP to survive',
      '      juno is unconscious for a turn',
      '    ash fails the Fort save [4]',
      '      ash is dead',
    ])
    expect(end.marks.map(({ subject, kind, before, after }) => [subject, kind, before, after])).toEqual([
      ['cab', 'crash', 'moving', 'crashed'],
      ['juno', 'xp', 2, 1],
      ['juno', 'injury', 'ok', 'unconscious'],
      ['ash', 'death', 'ok', 'dead'],
    ])
  })
})
