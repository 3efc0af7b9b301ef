import { expect, test } from 'vitest'
import { check, drive, endRound, play, ram } from './chase'

const hits = 'drive mara 1d20 15'
const swipe = { impact: 'sideswipe' }

test('rolling under, the fumble is a miss on 19–20', () => {
  const setup = { rulings: { driveCheck: 'roll-under' } }
  expect(play(setup, ram(swipe, 'drive mara 1d20 18')).van.hp).toBe(60)
  expect(play(setup, ram(swipe, 'drive mara 1d20 19', 'drive mara 1d20 14', 'drive mara 1d20 12')).coupe.speed).toBe(0)
})

test('a natural 2 that hits is no fumble', () => {
  expect(
    play({ mara: { dex: 18 } }, ram(swipe, 'drive mara 1d20 2', 'damage coupe 2d6 2', 'drive otto 1d20 8')).van.hp,
  ).toBe(58)
})

test('a rear impact of under 10 mph rolls nothing, and the rammed driver still checks', () => {
  const { coupe, van } = play({}, ram({ speed: 49 }, hits, 'drive otto 1d20 7', 'drive otto 1d20 9'))
  expect([coupe.speed, coupe.hp, van.speed, van.position]).toEqual([40, 60, 0, 20])
})

test('a vehicle that the ram stops rolls on the spot, with no distance die', () => {
  const impact = ['damage coupe 4d6 4', 'save mara 1d20 1', 'save otto 1d20 1']
  const roll = ['drive otto 1d20 1', 'damage van 10d6 10', 'save otto 1d20 1', 'landing van 1d6 1']
  const { van } = play({ van: { speed: 80 } }, ram({ impact: 't-bone' }, hits, ...impact, ...roll))
  expect(van).toMatchObject({ hp: 46, position: 0, overturned: true })
})

test('a vehicle that is disabled by the ram makes no check', () => {
  expect(play({ van: { hp: 2 } }, ram(swipe, hits, 'damage coupe 2d6 2')).van).toMatchObject({
    hp: 0,
    speed: 0,
    position: 0,
  })
})

test('forced off the road, the driver loses control', () => {
  const rolls = [hits, 'damage coupe 2d6 2', 'drive otto 1d20 7', 'drive otto 1d20 9']
  expect(play({}, ram({ ...swipe, into: 'off-road' }, ...rolls)).van).toMatchObject({ hp: 58, speed: 0, position: 20 })
})

test('one that the ram itself stops is not pushed', () => {
  const rolls = [hits, 'damage coupe 4d6 4', 'save mara 1d20 1', 'save otto 1d20 1', 'drive otto 1d20 7']
  expect(play({}, ram({ impact: 't-bone', into: 'medium' }, ...rolls)).van.hp).toBe(56)
})

test('in a mutual ram a fumble counts only when both miss', () => {
  const both = { ...swipe, mutual: true }
  expect(play({}, ram(both, 'drive mara 1d20 1', 'drive otto 1d20 3', 'drive mara 1d20 8')).coupe.hp).toBe(60)
  const { coupe } = play(
    {},
    ram(
      both,
      'drive mara 1d20 1',
      'drive otto 1d20 4',
      'damage coupe 2d6 5',
      'drive mara 1d20 7',
      'damage coupe 4d6 4',
      'save mara 1d20 1',
    ),
  )
  expect(coupe).toMatchObject({ hp: 51, speed: 0 })
})

test('a tank without the advantage is not upset by a car', () => {
  const rolls = ['drive mara 1d20 20', 'drive otto 1d20 4', 'damage coupe 2d6 2']
  expect(play({ van: { armor: 'heavy' } }, ram({ ...swipe, mutual: true }, ...rolls)).coupe.hp).toBe(44)
})

test('an obstacle is rammed without its own modifier, and is then not met again', () => {
  const setup = {
    coupe: { armor: 'light' },
    van: { speed: 0 },
    obstacles: [{ id: 'gate', position: 100, modifier: -10 }],
  }
  const { coupe } = play(setup, ram({ target: 'gate' }, 'drive mara 1d20 4', 'damage coupe 4d6 7'), endRound())
  expect(coupe).toMatchObject({ hp: 59, speed: 40, position: 400 })
})

const bump = ram({ speed: 60 }, hits, 'damage coupe 2d6 2', 'save mara 1d20 1', 'save otto 1d20 1', 'drive otto 1d20 8')
const ahead = { van: { position: 150 }, obstacles: [{ id: 'cart', position: 100 }] }
const vanDrives = { do: 'drive', vehicle: 'van' }

test.each([
  ['neither has moved', [bump]],
  ['the target has moved', [vanDrives, bump]],
  ['the rammer has moved', [drive(5), bump]],
  ['both have moved', [drive(5), vanDrives, bump]],
])('the rammer passes obstacles between them and ends the round level when %s', (_, steps) => {
  const { coupe, van } = play(ahead, ...steps, endRound())
  expect([coupe.position, van.position]).toEqual([550, 550])
})

test('a rammer that has spun gets no move from its ram', () => {
  const spin = check(0, 'drive mara 1d20 2', 'facing coupe 1d8 2', 'drive mara 1d20 20')
  expect(play(ahead, spin, bump, endRound()).coupe.position).toBe(150)
})

test('what cannot be rammed is refused with the reason', () => {
  expect(() => play({}, ram({ target: 'otto' }))).toThrow('otto is aboard van; only a person on foot can be rammed.')
  expect(() => play({}, ram({ target: 'coupe' }))).toThrow('coupe cannot ram itself.')
  expect(() => play({}, ram({ speed: 0 }))).toThrow('coupe must be moving to ram.')
  expect(() => play({ obstacles: [{ id: 'bus', position: 9, speed: 40 }] }, ram({ target: 'bus' }))).toThrow(
    'cannot catch bus',
  )
})

test('a body on the road can be run over, and makes no save', () => {
  const step = ram({ target: 'ash' }, 'drive mara 1d20 4', 'damage coupe 4d6 12')
  expect(play({ people: [{ id: 'ash', hp: -10 }] }, step).ash).toMatchObject({ hp: -10, condition: 'dead' })
})
