import { roleOf, type Silhouette, type Vehicle } from './cast'

const CAR = ['Front', 'Rear left', 'Rear right', 'Rear middle']
const THREE_ROWS = ['Front', 'Middle left', 'Middle right', 'Rear left', 'Rear right', 'Rear middle']
const SADDLE = ['Pillion']

/** The ways that a kind of vehicle seats its passengers, the smallest first. */
const SEATING: Partial<Record<Silhouette, readonly string[][]>> = {
  sedan: [CAR],
  coupe: [CAR],
  hatchback: [CAR],
  pickup: [CAR],
  jeep: [CAR],
  buggy: [CAR],
  van: [CAR, THREE_ROWS],
  motorcycle: [SADDLE],
  atv: [SADDLE],
  bicycle: [SADDLE],
  horse: [SADDLE],
}

/** Counted from the driver's, which is 0. Where seats have no place of their own, each is named for who is in it. */
export function seatName(vehicle: Vehicle, seat: number): string {
  if (seat === 0) return 'Driver'
  const places = SEATING[vehicle.silhouette]?.find(({ length }) => length + 1 >= vehicle.seats)
  const place = seat < vehicle.seats ? places?.[seat - 1] : undefined
  return place ?? roleOf(vehicle, vehicle.passengers[seat - 1] ?? '')
}
