import { expect, test } from 'vitest'
import { seatName } from '../../../app/encounter/seats'

test.each([
  ['sedan', 4, 'Driver, Front, Rear left, Rear right'],
  ['sedan', 2, 'Driver, Front, Gunner, Passenger'],
  ['sedan', 9, 'Driver, Passenger, Gunner, Passenger'],
  ['van', 7, 'Driver, Front, Middle left, Middle right'],
  ['motorcycle', 2, 'Driver, Pillion, Gunner, Passenger'],
  ['tank', 4, 'Driver, Passenger, Gunner, Passenger'],
])('the first seats of a %s with %i are %s', (silhouette, seats, names) => {
  const vehicle = { silhouette, seats, driver: 'a', passengers: ['b', 'c', 'd'], weapons: [{ gunner: 'c' }] }
  expect([0, 1, 2, 3].map((seat) => seatName(vehicle, seat)).join(', ')).toBe(names)
})
