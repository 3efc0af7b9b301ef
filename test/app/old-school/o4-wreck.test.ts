import { expect, test } from 'vitest'
import { drive, play, shoot } from './chase'

const flat = { blownTires: 1, speed: 60 }

test('a wreck missed by 11 above 30 mph is a roll', () => {
  const setup = { coupe: { ...flat, speed: 80 } }
  const rolls = ['distance coupe 1d6 1', 'damage coupe 10d6 10', 'save mara 1d20 1', 'landing coupe 1d6 4']
  expect(play(setup, drive(80, 'drive mara 1d20 2', ...rolls)).coupe).toMatchObject({ position: 80, hp: 50 })
})

test('under lose-control the miss is read as a skid, and the move goes on', () => {
  const { coupe } = play(
    { rulings: { wreck: 'lose-control' }, coupe: flat },
    drive(20, 'drive mara 1d20 10', 'drive mara 1d20 13'),
  )
  expect(coupe).toMatchObject({ position: 200, speed: 20, hp: 60 })
})

test('a vehicle without a driver crashes under lose-control too', () => {
  const setup = { rulings: { wreck: 'lose-control' }, coupe: { driver: null } }
  expect(play(setup, drive(undefined, 'damage coupe 4d6 9')).coupe).toMatchObject({ hp: 51, speed: 0, position: 0 })
})

test('at 0 hit points a vehicle stops at once and is out of action', () => {
  const shot = shoot({}, 'attack otto 1d20 20', 'damage otto 2d6 12')
  expect(play({ coupe: { hp: 5 } }, shot).coupe).toMatchObject({ hp: 0, speed: 0 })
  expect(() => play({ coupe: { hp: 5 } }, shot, drive(10))).toThrow('Step 2: coupe is disabled')
})
