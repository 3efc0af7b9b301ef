import type { Vehicle } from '../encounter/cast'

const CAR_SEATS = ['Driver', 'Front', 'Rear left', 'Rear right']

export function seatName({ seats }: Pick<Vehicle, 'seats'>, seat: number): string {
  return (seat === 0 || seats === CAR_SEATS.length ? CAR_SEATS[seat] : undefined) ?? 'Passenger'
}
