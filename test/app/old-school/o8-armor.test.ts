import { expect, test } from 'vitest'
import { drive, play, ram, shoot } from './chase'

const swipe = (total, ...more) =>
  ram({ impact: 'sideswipe' }, 'drive mara 1d20 15', `damage coupe 2d6 ${total}`, ...more)

test('each takes the roll × the other’s multiplier × its own fraction', () => {
  const { coupe, van } = play({ coupe: { armor: 'medium' }, van: { armor: 'light' } }, swipe(7, 'drive otto 1d20 20'))
  expect([coupe.hp, van.hp]).toEqual([57, 32])
})

test('a changed cell of the table counts, and decides whether the rammed driver checks', () => {
  const setup = { rulings: { armorTable: { light: { none: 0 } } }, van: { armor: 'light' } }
  expect(play(setup, swipe(12)).van.hp).toBe(60)
})

test('a car takes double from concrete, unless objects do not multiply', () => {
  const crash = drive(40, 'drive mara 1d20 7', 'damage coupe 4d6 10', 'save mara 1d20 1')
  const obstacles = [{ id: 'wall', position: 50, armor: 'light' }]
  expect(play({ obstacles }, crash).coupe.hp).toBe(40)
  expect(play({ obstacles, rulings: { objectsMultiply: false } }, crash).coupe.hp).toBe(50)
})

test.each([
  ['down', 9, 58],
  ['nearest', 9, 58],
  ['nearest', 10, 57],
  ['up', 9, 57],
])('rounding %s, a quarter of %i leaves %i hp', (rounding, total, hp) => {
  const shot = shoot({}, 'attack otto 1d20 15', `damage otto 2d6 ${total}`)
  expect(play({ rulings: { rounding }, coupe: { armor: 'light' } }, shot).coupe.hp).toBe(hp)
})

test('a tenth of 30 rounds up to 3', () => {
  const shot = shoot({ weapon: { damage: '30' } }, 'attack otto 1d20 15')
  expect(play({ rulings: { rounding: 'up', armorTable: { none: { none: 0.1 } } } }, shot).coupe.hp).toBe(57)
})
