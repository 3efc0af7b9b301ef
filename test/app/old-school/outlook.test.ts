import { expect, test } from 'vitest'
import { positionAfterRound, risksOfMove } from '../../../app/old-school/outlook'
import { drive, endRound, play } from './chase'

test('a move warns of the rolls that it will call for, and of no others', () => {
  const { chase, coupe } = play({
    coupe: { blownTires: 1, pushedMoves: 4 },
    obstacles: [{ id: 'cart', position: 1100 }],
  })
  expect(risksOfMove(chase, coupe, 100)).toEqual(['A blown tire calls for a check first, at 40 mph.'])
  expect(risksOfMove(chase, coupe, 110).slice(1)).toEqual([
    'cart after 1,100 ft calls for a check.',
    'This push risks the motor.',
  ])
})

test('on a clear road the outlook is where the round leaves each vehicle', () => {
  const { vehicles } = play({}, drive(70)).chase
  expect(vehicles.map((car) => positionAfterRound(car, car.speed))).toEqual([700, 400])
  expect(play({}, drive(70), endRound()).chase.vehicles.map((car) => car.position)).toEqual([700, 400])
})
