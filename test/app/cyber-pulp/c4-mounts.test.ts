import { describe, expect, test } from 'vitest'
import { endRound, initiative, play, shoot, step } from './chase'

const cab = { kind: 'motorcycle' }

describe('C4 Horses and motorcycles', () => {
  test('any crash of a mount skips the Driver check, and the stun outlasts the chase', () => {
    const end = play({ cab }, step('crash', { vehicle: 'cab' }, 'save juno 16'), endRound, endRound, endRound)
    expect(end.juno.condition).toBe('stunned')
  })

  test('XP leaves a rider stunned, as a passed save would', () => {
    const end = play({ cab, juno: { xp: 1 } }, shoot('cab', 'attack vex 12, save juno 15', { spendXp: ['juno'] }))
    expect(end.juno).toMatchObject({ xp: 0, condition: 'stunned' })
  })

  test('a rider shot unconscious goes down, and stays unconscious on a passed save', () => {
    const end = play({ cab, juno: { hp: 2 } }, shoot('juno', 'attack vex 18, damage vex 2 2d4, save juno 16'))
    expect(end).toMatchObject({ cab: { status: 'crashed' }, juno: { condition: 'unconscious' } })
  })

  test('a stun for a turn replaces one for a round', () => {
    const setup = { cab, juno: { condition: 'stunned', stunnedUntil: 2 } }
    const end = play(setup, step('crash', { vehicle: 'cab' }, 'save juno 16'), endRound, endRound)
    expect(end.juno.condition).toBe('stunned')
  })

  test('a failed shot at the rider hits the mount only if it would have', () => {
    const statusAfter = (juno, rolls) => play({ cab, juno }, shoot('juno', rolls)).cab.status
    expect(statusAfter({}, 'attack vex 11')).toBe('moving')
    expect(statusAfter({}, 'attack vex 12, save juno 16')).toBe('crashed')
    expect(statusAfter({ driverSkill: 7 }, 'attack vex 12')).toBe('moving')
    expect(statusAfter({ ac: 25 }, 'attack vex 19, save juno 16')).toBe('crashed')
  })

  test('a failed shot at someone in a car, or at a spot on a mount, hits nothing', () => {
    expect(play({}, shoot('juno', 'attack vex 17')).log).toHaveLength(1)
    expect(play({ cab }, shoot('cab', 'attack vex 17', { aim: 'spot' })).log).toHaveLength(1)
  })

  test('a rider who is hit has skill 0 and is untrained, whatever they had', () => {
    const setup = { cruiser: { kind: 'horse' }, vex: { training: 'professional', horsemanship: true } }
    const hit = shoot('vex', 'attack juno 18, damage juno 2 2d4', { attacker: 'juno' })
    const steps = [hit, endRound, initiative({ juno: 1, vex: 20 })]
    expect(play(setup, ...steps).chase.order[0]).toMatchObject({ id: 'cruiser', initiative: 20 })
    expect(() => play(setup, ...steps, step('block', { vehicle: 'cruiser', target: 'cab' }))).toThrow(
      'counts as untrained',
    )
  })

  test('a hit on the pillion leaves the driver’s skill alone', () => {
    const setup = { people: [{ id: 'ash' }], cab: { ...cab, passengers: ['ash'] } }
    expect(play(setup, shoot('ash', 'attack vex 18, damage vex 2 2d4')).juno.lostSkill).toBe(false)
  })
})
