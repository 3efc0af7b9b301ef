import { expect, test } from 'vitest'
import { outlookOfMove } from '../../../app/old-school/outlook'
import { spotAfterRound } from '../../../app/old-school/rules/position'
import { drive, endRound, play } from './chase'

test('a move warns of the rolls that it will call for, and of no others', () => {
  const { chase, coupe } = play({
    coupe: { blownTires: 1, pushedMoves: 4 },
    obstacles: [{ id: 'cart', position: 1100 }],
  })
  expect(outlookOfMove(chase, coupe, 100)).toMatchObject({ flatTire: { needs: 9 }, meetings: [], risksMotor: false })
  expect(outlookOfMove(chase, coupe, 110)).toMatchObject({
    meetings: [{ feet: 1100, test: { needs: 15, chance: 0.3 } }],
    risksMotor: true,
  })
})

test('on a clear road the outlook is where the round leaves each vehicle', () => {
  const { chase } = play({}, drive(70))
  expect(chase.vehicles.map((car) => spotAfterRound(chase, car).position)).toEqual([700, 400])
  expect(play({}, drive(70), endRound()).chase.vehicles.map((car) => car.position)).toEqual([700, 400])
})
