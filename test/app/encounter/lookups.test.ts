import { expect, test } from 'vitest'
import { findById, rideOf } from '../../../app/encounter/chase'

test('a long list is searched rightly after it has changed', () => {
  const vehicles = Array.from({ length: 60 }, (_, n) => ({ id: `v${n}`, driver: `p${n}`, passengers: [] }))
  const [wanted, other] = [vehicles[40], vehicles[3]]
  expect(findById(vehicles, 'v40')).toBe(wanted)
  expect(rideOf({ vehicles }, 'p40')).toBe(wanted)

  wanted.driver = null
  other.passengers.push('p40')
  expect(rideOf({ vehicles }, 'p40')).toBe(other)
  vehicles.reverse()
  expect(findById(vehicles, 'v40')).toBe(wanted)
  vehicles.splice(vehicles.indexOf(wanted), 1)
  expect(findById(vehicles, 'v40')).toBeUndefined()
})
