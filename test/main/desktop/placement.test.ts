import fc from 'fast-check'
import { expect, test } from 'vitest'
import { placeOnScreen } from '../../../main/desktop/placement'

const laptop = { x: 0, y: 0, width: 1366, height: 728 }
const television = { x: 1366, y: 0, width: 1920, height: 1080 }
const onTelevision = { x: 1500, y: 100, width: 1000, height: 600 }

test('a window comes back where it was', () => {
  expect(placeOnScreen(onTelevision, [laptop, television], laptop)).toEqual(onTelevision)
})

test('a window whose screen is gone opens in the middle of another', () => {
  expect(placeOnScreen(onTelevision, [laptop], laptop)).toEqual({ x: 183, y: 64, width: 1000, height: 600 })
})

test('a window across two screens goes to the one that held most of it', () => {
  expect(placeOnScreen({ ...onTelevision, x: 1300 }, [laptop, television], laptop).x).toBe(1366)
})

test('a first window shrinks to fit', () => {
  expect(placeOnScreen({ width: 1366, height: 800 }, [laptop], laptop)).toEqual(laptop)
})

test('any window ends up wholly on one screen', () => {
  const position = fc.integer({ min: -5000, max: 5000 })
  const length = fc.integer({ min: 1, max: 5000 })
  const property = fc.property(fc.record({ x: position, y: position, width: length, height: length }), (wanted) => {
    const { x, y, width, height } = placeOnScreen(wanted, [laptop, television], laptop)
    return [laptop, television].some(
      (area) => x >= area.x && y >= area.y && x + width <= area.x + area.width && y + height <= area.y + area.height,
    )
  })
  fc.assert(property, { seed: 1 })
})
