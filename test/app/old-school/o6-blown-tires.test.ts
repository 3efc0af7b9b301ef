import { expect, test } from 'vitest'
import { drive, endRound, play, shoot } from './chase'

const tire = (die, total, ...more) =>
  shoot({ aim: 'tire' }, `attack otto 1d20 ${die}`, `damage otto 2d6 ${total}`, ...more)

test('a standing tire is AC 12, and blows with no check and no harm to the vehicle', () => {
  expect(play({ coupe: { speed: 0 } }, tire(12, 12)).coupe).toMatchObject({ blownTires: 1, tireDamage: 0, hp: 60 })
})

test('a blunt weapon rolls its damage and does nothing', () => {
  const club = { ...tire(16, 12), weapon: { damage: '2d6', blunt: true } }
  expect(play({}, club).coupe).toMatchObject({ blownTires: 0, tireDamage: 0 })
})

test('the check at the start of a move begins in the round after the blowout', () => {
  const steps = [tire(16, 2, 'drive mara 1d20 9'), drive(40), endRound()]
  expect(() => play({}, ...steps, drive(40))).toThrow('Step 4: The drive roll by “mara”')
  expect(play({}, ...steps, drive(40, 'drive mara 1d20 9')).coupe.position).toBe(800)
})

test('a vehicle that begins its move standing makes no tire check', () => {
  expect(play({ coupe: { speed: 0, blownTires: 2 } }, drive(50)).coupe.position).toBe(500)
})

test('there must be a sound tire to aim at', () => {
  expect(() => play({ coupe: { tires: 'none' } }, tire(20, 2))).toThrow('coupe has no sound tire to aim at.')
  expect(() => play({ coupe: { tireCount: 2, blownTires: 2 } }, tire(20, 2))).toThrow('no sound tire')
})
