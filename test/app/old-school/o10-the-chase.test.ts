import { expect, test } from 'vitest'
import { turnOrder } from '../../../app/encounter/turn-order'
import { oldSchool } from '../../../app/old-school'
import { dice, drive, endRound, play, shoot } from './chase'

const initiative = (...rolls) => ({ do: 'rollInitiative', dice: dice(...rolls) })
const order = ({ chase }) => chase.order.map(({ id, initiative }) => `${id} ${initiative}`)
const bothRoll = initiative('initiative mara 1d6 4', 'initiative otto 1d6 2')

test('ties go to the higher Dex, then to the order listed; those who are out do not roll', () => {
  const people = [
    { id: 'kit', dex: 15 },
    { id: 'out', hp: 0 },
  ]
  const rolls = initiative('initiative mara 1d6 3', 'initiative otto 1d6 3', 'initiative kit 1d6 3')
  expect(order(play({ people }, rolls))).toEqual(['kit 4', 'mara 4', 'otto 4', 'out null'])
})

test('group initiative is one d6 a side', () => {
  const rolls = initiative('initiative quarry 1d6 2', 'initiative pursuer 1d6 5')
  expect(order(play({ rulings: { initiative: 'group' } }, rolls))).toEqual(['otto 5', 'mara 2'])
})

test('the order lasts a round, or the encounter', () => {
  expect(order(play({}, bothRoll, endRound()))).toEqual([])
  const { chase } = play({ rulings: { initiativeEvery: 'encounter' } }, bothRoll, drive(40), endRound())
  expect(turnOrder(oldSchool, chase).up.id).toBe('mara')
})

test('a driver who shoots keeps the turn until the move is made', () => {
  const shot = shoot({ attacker: 'mara', target: 'van' }, 'attack mara 1d20 2')
  expect(turnOrder(oldSchool, play({}, bothRoll, shot).chase).up.id).toBe('mara')
  expect(turnOrder(oldSchool, play({}, bothRoll, shot, drive(40)).chase).up.id).toBe('otto')
})

test('slower traffic is a rear impact; the move keeps its length at the lower speed', () => {
  const obstacles = [{ id: 'truck', position: 100, speed: 20 }]
  const rolls = ['drive mara 1d20 7', 'damage coupe 3d6 6', 'save mara 1d20 1', 'drive mara 1d20 10']
  expect(play({ obstacles }, drive(50, ...rolls)).coupe).toMatchObject({ hp: 54, speed: 20, position: 500 })
})

test('oncoming traffic is head-on, and traffic that is no slower is not met', () => {
  const obstacles = [
    { id: 'fast', position: 50, speed: 40 },
    { id: 'bus', position: 100, speed: -35 },
  ]
  const { coupe } = play({ obstacles }, drive(40, 'drive mara 1d20 7', 'damage coupe 7d6 14', 'save mara 1d20 1'))
  expect(coupe).toMatchObject({ hp: 46, speed: 0, position: 100 })
})

test('an obstacle that stopped a vehicle is not met again when it drives on', () => {
  const setup = { obstacles: [{ id: 'cart', position: 100 }], van: { speed: 0 } }
  const crash = drive(40, 'drive mara 1d20 7', 'damage coupe 4d6 4', 'save mara 1d20 1')
  expect(play(setup, crash, endRound(), drive(10)).coupe.position).toBe(200)
})

test('reach is measured from where both began the round', () => {
  const { chase } = play({ van: { position: 200 } }, { do: 'drive', vehicle: 'van' })
  const warned = (speed) => oldSchool.warnings(chase, { do: 'ram', vehicle: 'coupe', target: 'van', speed })
  expect(warned(60)).toEqual([])
  expect(warned(59)).toEqual(['van is 200 ft ahead: out of reach this round at these speeds.'])
})
