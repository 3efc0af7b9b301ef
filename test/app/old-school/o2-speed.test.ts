import { expect, test } from 'vitest'
import { formatBand, speedBands } from '../../../app/old-school/rules/speed'
import { drive, endRound, play } from './chase'

const bands = (maxSpeed, motorDamaged = false) =>
  speedBands({ maxSpeed, motorDamaged }).map((band) => `${formatBand(band)} ${band.modifier}`)
const pushed = (moves) => Array.from({ length: moves }, () => [drive(110), endRound()]).flat()

test('the bands follow the top speed, halved and rounded up for a damaged motor', () => {
  expect(bands(105)).toEqual(['0–53 0', '54–78 -2', '79–105 -4', '106–125 -6'])
  expect(bands(105, true)).toEqual(['0–27 0', '28–39 -2', '40–53 -4', '54–73 -6'])
  expect(bands(2)).toEqual(['0–1 0', '2 -4', '3–22 -6'])
})

test('maxSpeedChange limits a move either way', () => {
  const setup = { rulings: { maxSpeedChange: 20 } }
  expect(play(setup, drive(60), endRound(), drive(40)).coupe.position).toBe(1000)
  expect(() => play(setup, drive(61))).toThrow('coupe cannot go from 40 to 61 mph')
  expect(() => play(setup, drive(19))).toThrow('speed changes by at most 20 mph')
  expect(play({ rulings: { maxSpeedChange: 'none' } }, drive(120)).coupe.speed).toBe(120)
})

test('pushed moves add up across a rest, unless they must be consecutive', () => {
  const steps = [...pushed(4), drive(100), endRound()]
  expect(play({}, ...steps, drive(110, 'motor coupe 1d6 3')).coupe.pushedMoves).toBe(0)
  expect(play({ rulings: { pushRounds: 'consecutive' } }, ...steps, drive(110)).coupe.pushedMoves).toBe(1)
})

test('a damaged motor is not halved again, and the speed drops to its top speed', () => {
  const moves = Array.from({ length: 4 }, () => endRound())
  const { coupe } = play(
    { coupe: { motorDamaged: true, speed: 70 } },
    ...moves,
    endRound('motor coupe 1d6 1', 'drive mara 1d20 14'),
  )
  expect(coupe).toMatchObject({ speed: 50, position: 3500, maxSpeed: 100 })
})

test('a pushed move that ends in a stop is not counted', () => {
  const setup = { obstacles: [{ id: 'crowd', position: 100, pedestrians: true }] }
  const { coupe } = play(setup, drive(110, 'drive mara 1d20 13', 'damage coupe 11d6 30', 'drive mara 1d20 15'))
  expect(coupe).toMatchObject({ pushedMoves: 0, speed: 0, position: 155 })
})

test('an encounter cannot open with a vehicle over its limit', () => {
  expect(() => play({ coupe: { speed: 121 } })).toThrow('coupe cannot do 121 mph: its limit is 120 mph')
})
