import { expect, test } from 'vitest'
import { check, dice, drive, endRound, play } from './chase'

const skid = 'drive mara 1d20 7'
const at = (position, more = {}) => ({ obstacles: [{ id: 'thing', position, ...more }] })

test('at a rollover chance of 0 or 100 no die is rolled', () => {
  const fast = (rolloverChance) => ({ rulings: { rolloverChance }, coupe: { speed: 60 } })
  const miss = ['drive mara 1d20 9', 'drive mara 1d20 1']
  expect(play(fast(0), check(0, ...miss)).coupe).toMatchObject({ position: 30, hp: 60 })
  const roll = ['distance coupe 1d6 1', 'damage coupe 8d6 8', 'save mara 1d20 20', 'landing coupe 1d6 4']
  expect(play(fast(100), check(0, ...miss, ...roll)).coupe).toMatchObject({ position: 90, hp: 52 })
})

test('a slide into a wall is a collision that stops it, with no further check', () => {
  const { coupe } = play(at(15, { armor: 'light' }), check(0, skid, 'damage coupe 4d6 10', 'save mara 1d20 1'))
  expect(coupe).toMatchObject({ position: 15, speed: 0, hp: 40 })
})

test('a slide goes on through what has less armor, and the driver still recovers', () => {
  const setup = { ...at(15), coupe: { armor: 'light' }, van: { speed: 0 } }
  const { coupe } = play(
    setup,
    check(0, skid, 'damage coupe 4d6 8', 'save mara 1d20 1', 'drive mara 1d20 10'),
    endRound(),
  )
  expect(coupe).toMatchObject({ position: 400, speed: 40, hp: 58 })
})

test('a roll takes its own damage first, and runs its course into an obstacle even when disabled', () => {
  const rolls = [
    'distance coupe 1d6 6',
    'damage coupe 6d6 20',
    'save mara 1d20 20',
    'damage coupe 4d6 4',
    'save mara 1d20 1',
    'landing coupe 1d6 1',
  ]
  const { coupe, mara } = play({ ...at(100), coupe: { hp: 20 } }, check(-4, 'drive mara 1d20 1', ...rolls))
  expect(coupe).toMatchObject({ position: 100, hp: 0, overturned: true })
  expect(mara.hp).toBe(23)
})

test('armor neither multiplies nor reduces a roll', () => {
  const rolls = ['distance coupe 1d6 1', 'damage coupe 6d6 20', 'save mara 1d20 1', 'landing coupe 1d6 6']
  expect(play({ coupe: { armor: 'heavy' } }, check(-4, 'drive mara 1d20 1', ...rolls)).coupe.hp).toBe(40)
})

test('a recovered slide is made in full, even past the end of the move', () => {
  const { coupe } = play(at(395, { pedestrians: true }), drive(40, skid, 'damage coupe 4d6 4', 'drive mara 1d20 10'))
  expect(coupe).toMatchObject({ position: 415, speed: 40 })
})

test('a spin uses the move; it keeps its new facing only if it stops', () => {
  const spin = ['drive mara 1d20 2', 'facing coupe 1d8 5']
  expect(play({}, check(0, ...spin, 'drive mara 1d20 16')).coupe.facing).toBe(1)
  expect(play({}, check(0, ...spin, 'drive mara 1d20 15')).coupe.facing).toBe(5)
  expect(() => play({}, check(0, ...spin, 'drive mara 1d20 16'), drive(40))).toThrow('Step 2: coupe has used its move')
})

test('a driver knocked out by the collision makes no recovery: the vehicle slides and stops', () => {
  const setup = { ...at(100), coupe: { armor: 'light' }, mara: { hp: 2 } }
  expect(play(setup, drive(40, skid, 'damage coupe 4d6 16', 'save mara 1d20 1')).coupe).toMatchObject({
    position: 120,
    speed: 0,
  })
})

test('the game master can call a roll at any speed, and an overturned vehicle waits to be righted', () => {
  const roll = {
    do: 'rollOver',
    vehicle: 'coupe',
    dice: dice('distance coupe 1d6 2', 'damage coupe 4d6 4', 'save mara 1d20 1', 'landing coupe 1d6 3'),
  }
  const setup = { coupe: { speed: 20 } }
  expect(() => play(setup, roll, endRound(), drive(10))).toThrow('cannot move until it is righted')
  expect(play(setup, roll, { do: 'right', vehicle: 'coupe' }, endRound(), drive(10)).coupe.position).toBe(140)
})
