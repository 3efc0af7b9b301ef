import { occupantIds, type Silhouette, type Vehicle } from '../encounter/cast'
import { type Ink, PENS } from './layout/ink'
import { bold } from './layout/text'

/** The drawings share one scale, so each is enlarged by this much to fill its place. */
const ZOOMS: Partial<Record<Silhouette, number>> = {
  sedan: 1.08,
  coupe: 1.12,
  hatchback: 1.2,
  jeep: 1.12,
  buggy: 1.12,
  motorcycle: 1.55,
  bicycle: 1.55,
  atv: 1.25,
  truck: 0.98,
  semi: 0.92,
  bus: 0.92,
  wagon: 0.92,
  'armored-truck': 0.92,
  tank: 0.94,
}

/** How far behind the middle of its drawing a vehicle's people sit, where that differs from a car. */
const CABS: Partial<Record<Silhouette, number>> = { pickup: -2, truck: -42, semi: -45, helicopter: -14 }
const IN_TANDEM = new Set<Silhouette>(['motorcycle', 'bicycle', 'atv', 'horse', 'airplane'])

const MOST_SEATS_DRAWN = 6

/** A smaller picture has no room for words or numbers. */
export const LABELLED_HEIGHT = 120

/** From above, facing up, with its seats numbered as in the crew table. Gives the length of the drawing. */
export function drawVehicle(ink: Ink, vehicle: Vehicle, x: number, y: number, height: number): number {
  const length = height * (ZOOMS[vehicle.silhouette] ?? 1.04)
  ink.silhouette(vehicle.silhouette, x, y, length, 'up')
  const seats = Math.max(vehicle.seats, occupantIds(vehicle).length)
  if (seats <= MOST_SEATS_DRAWN && height >= LABELLED_HEIGHT) {
    const abreast = seats === 1 || IN_TANDEM.has(vehicle.silhouette) ? 1 : 2
    drawSeats(ink, seats, abreast, x, y + ((CABS[vehicle.silhouette] ?? 8) * length) / 150)
  }
  return length
}

function drawSeats(ink: Ink, seats: number, abreast: number, x: number, y: number): void {
  const rows = Math.ceil(seats / abreast)
  const pitch = rows > 2 ? 15 : 20
  for (let seat = 0; seat < seats; seat++) {
    const across = x + ((seat % abreast) - (abreast - 1) / 2) * 16.5
    const down = y + (Math.floor(seat / abreast) - (rows - 1) / 2) * pitch
    ink.circle(PENS.white, across, down, 6.5)
    ink.write(bold(String(seat + 1), 8.5), across, down)
  }
}
