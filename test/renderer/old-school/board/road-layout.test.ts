import fc from 'fast-check'
import { expect, test } from 'vitest'
import { layOutRoad } from '../../../../renderer/old-school/board/road-layout'

const xsOf = (distances, available) =>
  layOutRoad(
    distances.map((feet) => ({ feet, room: 100 })),
    available,
  ).xs.map(Math.round)

test('spots are placed to scale where there is room', () => {
  expect(xsOf([0, 300, 900], 1000)).toEqual([50, 350, 950])
})

test('a pair that is level stands side by side, with the rest of the road for a gap of miles', () => {
  expect(xsOf([0, 0, 30_000], 1000)).toEqual([50, 150, 950])
  expect(xsOf([0, 0], 1000)).toEqual([450, 550])
})

test('no two spots ever overlap or leave the road', () => {
  const roads = fc.array(fc.integer({ min: -5000, max: 100_000 }), { minLength: 1, maxLength: 30 })
  const property = fc.property(roads, (distances) => {
    const { xs, width } = layOutRoad(
      distances.toSorted((a, b) => a - b).map((feet) => ({ feet, room: 62 })),
      1300,
    )
    for (const [index, x] of xs.entries()) expect(x - (xs[index - 1] ?? -31)).toBeGreaterThan(61.99)
    expect(xs.at(-1) + 31).toBeLessThan(width + 0.01)
    expect(width).toBeLessThan(Math.max(1300, 62 * xs.length) + 0.01)
  })
  fc.assert(property, { seed: 1 })
})
