import { expect, test } from 'vitest'
import { dexBonus } from '../../../app/old-school/rules/drive-check'
import { check, play } from './chase'

test('the Dex bonus follows the old-school table', () => {
  const scores = [1, 3, 4, 5, 6, 8, 9, 12, 13, 15, 16, 17, 18, 25]
  expect(scores.map(dexBonus)).toEqual([-3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3])
})

test('bonus-vs-dc: Dex 13 against DC 15 at −2 needs 16', () => {
  const setup = { rulings: { driveCheck: 'bonus-vs-dc', driveDc: 15 } }
  expect(play(setup, check(-2, 'drive mara 1d20 16')).coupe.position).toBe(0)
  expect(play(setup, check(-2, 'drive mara 1d20 15', 'drive mara 1d20 15')).coupe).toMatchObject({
    position: 20,
    speed: 0,
  })
})

test('no face passes or fails by itself', () => {
  expect(play({}, check(7, 'drive mara 1d20 1')).coupe.position).toBe(0)
  expect(play({}, check(-13, 'drive mara 1d20 20', 'drive mara 1d20 10')).coupe.position).toBe(20)
})

test('31 of 61 hit points is more than half, and 30 is not', () => {
  expect(play({ coupe: { maxHp: 61, hp: 31 } }, check(0, 'drive mara 1d20 8')).coupe.position).toBe(0)
  expect(
    play({ coupe: { maxHp: 61, hp: 30 } }, check(0, 'drive mara 1d20 9', 'drive mara 1d20 12')).coupe.position,
  ).toBe(20)
})

test('a vehicle that is standing or has no able driver makes no checks', () => {
  for (const setup of [{ coupe: { speed: 0 } }, { mara: { hp: 0 } }]) {
    const [step] = play(setup, check(-20)).game.play.steps
    expect(step).toMatchObject({ events: [{ type: 'noCheck' }], changes: [] })
    expect(() => play(setup, check(0, 'drive mara 1d20 1'))).toThrow('left over')
  }
})
