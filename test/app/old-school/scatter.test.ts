import { expect, test } from 'vitest'
import { seededThrower } from '../../../app/dice/seeded'
import { obstacleTable, SURROUNDINGS, scatter } from '../../../app/old-school/scatter'

test.each(SURROUNDINGS)('the %s table is read on a d20', (surroundings) => {
  expect(obstacleTable(surroundings).reduce((faces, { weight }) => faces + weight, 0)).toBe(20)
})

test('scattering puts one obstacle in each stretch, and the seed decides which', () => {
  const scattering = { surroundings: 'street', count: 5, from: 1000, to: 6000 } as const
  const obstacles = scatter(scattering, seededThrower(7))
  expect(obstacles.map(({ position }) => Math.floor(position / 1000))).toEqual([1, 2, 3, 4, 5])
  expect(scatter(scattering, seededThrower(7))).toEqual(obstacles)
  expect(scatter(scattering, seededThrower(8))).not.toEqual(obstacles)
})
