import { describe, expect, test } from 'vitest'
import { cyberPulp } from '../../../app/cyber-pulp'
import { endRound, play, shoot, step } from './chase'

/** The gunner's cannon skill is (1 + 2) / 2 + 3 = 5. */
const tank = ({ crew = ['gun', 'load'], load = {}, people = [], ...more } = {}) => ({
  people: [
    { id: 'gun', cannonTraining: true, dexBonus: 1, intBonus: 2, attackBonus: 9 },
    { id: 'load', ...load },
    { id: 'ash', maxHp: 50, ref: 2 },
    ...people,
  ],
  cruiser: { kind: 'tank', passengers: crew },
  ...more,
})
const fire = (target, rolls = '', fields = {}) =>
  shoot(target, rolls, { attacker: 'gun', weapon: { class: 'cannon', damage: '9d9' }, ...fields })
const miss = fire('cab', 'attack gun 2')

describe('C6 Tanks and armored cars', () => {
  test('only a tank mounts a cannon, and only the trained fire it', () => {
    const armoredCar = tank({ cruiser: { kind: 'armored-car', passengers: ['gun'] } })
    expect(() => play(armoredCar, miss)).toThrow('Only a tank can mount a cannon')
    expect(() => play({ cab: { weapons: [{ class: 'cannon' }] } })).toThrow('only a tank can mount')
    expect(() => play(tank(), fire('cab', '', { attacker: 'load' }))).toThrow('load is not trained in cannon')
  })

  test('cannon skill takes the place of the attack bonus', () => {
    expect(play(tank(), miss).log).toEqual(['Miss with Weapon [2] + 5 = 7'])
  })

  test('two able crew fire every round, and a second shot in one only draws a warning', () => {
    expect(play(tank(), miss, endRound, miss).cruiser.cannonFiredIn).toBe(2)
    expect(play(tank(), miss, miss).log).toHaveLength(2)
    const { dice: _dice, ...again } = miss
    expect(cyberPulp.warnings(play(tank(), miss).chase, again)).toContain(
      'The cannon of cruiser has already fired this round.',
    )
  })

  test('fewer fire every other round', () => {
    expect(() => play(tank({ crew: ['gun'] }), miss, miss)).toThrow('only every other round')
    expect(() => play(tank({ load: { hp: 0 } }), miss, endRound, miss)).toThrow('only every other round')
    expect(play(tank({ crew: ['gun'] }), miss, endRound, endRound, miss).cruiser.cannonFiredIn).toBe(3)
  })

  test('it crashes armor, and no damage is rolled when nobody takes it', () => {
    const end = play(tank({ cab: { kind: 'tank' } }), fire('cab', 'attack gun 12, drive juno 13'))
    expect(end).toMatchObject({ cab: { status: 'crashed' }, juno: { hp: 10 } })
  })

  test('a miss has no blast', () => {
    expect(play(tank(), fire('cab', 'attack gun 11', { blast: ['ash'] })).ash.hp).toBe(50)
  })

  test('a person hit directly takes 1d6 × 10 with no save, and the same roll serves the blast', () => {
    const setup = tank({ people: [{ id: 'bo', maxHp: 50 }] })
    const end = play(setup, fire('bo', 'attack gun 5, damage gun 3 1d6, save ash 10', { blast: ['bo', 'ash', 'ash'] }))
    expect([end.bo.hp, end.ash.hp]).toEqual([20, 35])
  })

  test('a rider whom the blast knocks out takes the mount down', () => {
    const setup = tank({ vehicles: [{ id: 'nag', kind: 'horse', maxSpeed: 30, driver: 'ash' }] })
    const rolls = 'attack gun 12, drive juno 13, damage gun 5 1d6, save ash 9, save ash 18'
    const end = play(setup, fire('cab', rolls, { blast: ['ash'] }))
    expect(end).toMatchObject({ nag: { status: 'crashed' }, ash: { hp: 0, condition: 'unconscious' } })
  })

  test('those aboard what it hits face only the crash, even if they are named', () => {
    const blast = { blast: ['juno'] }
    const stunned = { hp: 10, condition: 'stunned' }
    expect(play(tank(), fire('cab', 'attack gun 12, drive juno 13', blast)).juno).toMatchObject(stunned)
    const horse = tank({ cab: { kind: 'horse' } })
    expect(play(horse, fire('cab', 'attack gun 12, save juno 16', blast)).juno).toMatchObject(stunned)
  })

  test('the blast is for people in the open, and for a cannon', () => {
    expect(() => play(tank(), fire('cab', '', { blast: ['vex'] }))).toThrow('only people in the open')
    expect(() => play(tank(), shoot('cab', '', { blast: ['ash'] }))).toThrow('Only a cannon has a blast.')
  })

  test('apart from what harms it, armor crashes like any vehicle', () => {
    const end = play({ cab: { kind: 'armored-car' } }, step('crash', { vehicle: 'cab' }, 'drive juno 12, save juno 15'))
    expect(end.juno.condition).toBe('dead')
  })
})
