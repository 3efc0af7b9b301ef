import { expect, test } from 'vitest'
import { dice, drive, play, ram, shoot } from './chase'

const wreck = (...rolls) => ({ do: 'wreck', vehicle: 'coupe', dice: dice(...rolls) })
const safe = { seatBelts: true, airbags: true }

test('21 becomes 10, 7, 5, 2; rounding up, 11, 9, 7, 4', () => {
  const crash = wreck('damage coupe 4d6 21', 'save mara 1d20 12')
  expect(play({ coupe: safe }, crash).mara.hp).toBe(28)
  expect(play({ coupe: safe, rulings: { rounding: 'up' } }, crash).mara.hp).toBe(26)
})

test('the rounding also covers the number of speed dice', () => {
  expect(
    play({ coupe: { speed: 35 }, rulings: { rounding: 'nearest' } }, wreck('damage coupe 4d6 4', 'save mara 1d20 1'))
      .coupe.hp,
  ).toBe(56)
})

test('nobody saves against 0, and the dead take nothing', () => {
  expect(play({ coupe: { ...safe, speed: 10 } }, wreck('damage coupe 1d6 3')).mara.hp).toBe(30)
  expect(play({ mara: { hp: -10 } }, wreck('damage coupe 4d6 20')).mara.hp).toBe(-10)
})

test('occupants take half of what the vehicle took, whatever it had left', () => {
  expect(play({ coupe: { hp: 1 } }, wreck('damage coupe 4d6 20', 'save mara 1d20 1')).mara.hp).toBe(20)
})

test('before armor, those in a tank take half the bare roll', () => {
  const setup = {
    rulings: { occupantDamage: 'before-armor' },
    coupe: { armor: 'heavy' },
    van: { speed: 0, maxHp: 200 },
  }
  const { coupe, mara, otto } = play(
    setup,
    ram({ impact: 't-bone' }, 'drive mara 1d20 9', 'damage coupe 4d6 12', 'save mara 1d20 1', 'save otto 1d20 1'),
  )
  expect([coupe.hp, mara.hp, otto.hp]).toEqual([60, 24, 24])
})

test('the save below 0 is made once, at the end of the action', () => {
  const setup = { mara: { hp: 1 }, obstacles: [{ id: 'wall', position: 50, modifier: -4 }] }
  const rolls = [
    'drive mara 1d20 1',
    'damage coupe 4d6 4',
    'save mara 1d20 1',
    'damage coupe 6d6 6',
    'save mara 1d20 1',
    'landing coupe 1d6 6',
  ]
  expect(play(setup, drive(40, ...rolls, 'survive mara 1d20 12')).mara).toMatchObject({ hp: -4, condition: 'critical' })
})

test('a treated person is safe from the hours, but saves again when hurt again', () => {
  const steps = [{ do: 'treat', person: 'mara' }, { do: 'passHour' }]
  expect(play({ mara: { hp: -2 } }, ...steps).mara.condition).toBe('unconscious')
  const shot = shoot({ target: 'mara' }, 'attack otto 1d20 20', 'damage otto 2d6 2', 'survive mara 1d20 11')
  expect(play({ mara: { hp: -2 } }, ...steps, shot).mara).toMatchObject({ hp: -4, condition: 'dead' })
})

test('a passenger may take the wheel from an able driver, who moves over', () => {
  const { coupe } = play(
    { people: [{ id: 'kit' }], coupe: { passengers: ['kit'] } },
    { do: 'takeWheel', person: 'kit' },
  )
  expect(coupe).toMatchObject({ driver: 'kit', passengers: ['mara'] })
})
