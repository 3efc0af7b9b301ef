import { expect, test } from 'vitest'
import { oldSchool } from '../../../app/old-school'
import { play, shoot } from './chase'

const hit = (die, total = 5) => [`attack otto 1d20 ${die}`, `damage otto 2d6 ${total}`]

test('a natural 20 hits and a natural 1 misses', () => {
  expect(play({}, shoot({ modifier: -30 }, ...hit(20))).coupe.hp).toBe(55)
  expect(play({}, shoot({ modifier: 30 }, 'attack otto 1d20 1')).coupe.hp).toBe(60)
})

test('rough ground costs only a shooter who is moving', () => {
  expect(play({ terrain: 'very-rough' }, shoot({}, 'attack otto 1d20 16')).coupe.hp).toBe(60)
  expect(play({ terrain: 'very-rough', van: { speed: 0 } }, shoot({}, ...hit(13))).coupe.hp).toBe(55)
})

test('the Dex bonus counts for a standing vehicle, and not for a driver who is out', () => {
  expect(play({ coupe: { speed: 0 } }, shoot({}, 'attack otto 1d20 12')).coupe.hp).toBe(60)
  expect(play({ mara: { hp: 0 } }, shoot({}, ...hit(12))).coupe.hp).toBe(55)
})

test('an occupant has cover, the driver’s Dex and the crossing bonus, and no belt or save', () => {
  const setup = { coupe: { cover: 'open', seatBelts: true } }
  const aim = { target: 'mara', crossing: true }
  expect(play(setup, shoot(aim, 'attack otto 1d20 16')).mara.hp).toBe(30)
  expect(play(setup, shoot(aim, ...hit(17, 9))).mara.hp).toBe(21)
})

test('a rated weapon ignores the cover of medium armor', () => {
  const aim = { target: 'mara', weapon: { damage: '2d6', rating: 'light' } }
  expect(play({ coupe: { armor: 'medium' } }, shoot(aim, ...hit(11))).mara.hp).toBe(25)
})

test('each handful of a weapon’s dice is its own roll, and damage is never negative', () => {
  const mixed = shoot(
    { weapon: { damage: '1d4x10+1d8' } },
    'attack otto 1d20 15',
    'damage otto 1d4 2',
    'damage otto 1d8 7',
  )
  expect(play({}, mixed).coupe.hp).toBe(33)
  expect(play({}, shoot({ weapon: { damage: '2d6-5' } }, ...hit(15, 2))).coupe.hp).toBe(60)
})

test('shots are counted, and an empty or distant weapon is warned about but not refused', () => {
  const weapon = { name: 'Pistol', damage: '2d6', shots: 1, range: 100 }
  const how = { weapon, from: { owner: 'otto', slot: 0 } }
  const { chase, otto, game } = play(
    { otto: { weapons: [weapon] }, coupe: { position: 150 } },
    shoot(how, 'attack otto 1d20 2'),
    shoot(how, 'attack otto 1d20 2'),
  )
  expect(otto.weapons[0].fired).toBe(1)
  expect(oldSchool.warnings(chase, game.play.steps[0].command)).toEqual([
    'Pistol is empty: it had 1 shot.',
    'coupe is 150 ft away, and Pistol reaches 100 ft.',
  ])
})

test('only the able attack', () => {
  expect(() => play({ otto: { hp: 0 } }, shoot({}))).toThrow('otto is unconscious, and cannot act.')
})

test('the dead can be shot, make no save and stay dead', () => {
  const shot = shoot({ target: 'ash' }, 'attack otto 1d20 10', 'damage otto 2d6 3')
  const { ash } = play({ people: [{ id: 'ash', hp: -2, condition: 'dead' }] }, shot)
  expect(ash).toMatchObject({ hp: -5, condition: 'dead' })
})
