import { feetPerRound } from '../../../app/old-school/rules/speed'
import { ableDriver, isDisabled } from '../../../app/old-school/rules/vehicle'
import type { Car, Chase, Obstacle } from '../../../app/old-school/schema'
import { feet, figure, signed } from '../../../app/text/words'

/** What keeps a vehicle from driving on, if anything does. */
export function plightOf(chase: Chase, car: Car): string | null {
  if (isDisabled(car)) return 'Disabled'
  if (car.overturned) return 'Overturned'
  return ableDriver(chase, car) ? null : 'No driver'
}

export function obstacleNote({ armor, modifier, speed, pedestrians }: Obstacle): string {
  const traffic = speed < 0 ? `oncoming, ${-speed} mph` : `${speed} mph`
  const kind = pedestrians ? 'people' : speed !== 0 ? traffic : armor === 'none' ? 'no armor' : `${armor} armor`
  return `${kind} · ${signed(modifier)}`
}

export function gapInWords(distance: number): string {
  return distance === 0 ? 'level' : feet(distance)
}

/** A gap as seen from a vehicle: "250 ft ahead". */
export function gapFrom(gap: number): string {
  return gap === 0 ? 'level' : `${feet(Math.abs(gap))} ${gap > 0 ? 'ahead' : 'behind'}`
}

/** How the gap between two vehicles changes in a round at their speeds. */
export function closingInWords(behind: Car, ahead: Car): string {
  const closing = feetPerRound(behind.speed - ahead.speed)
  return closing === 0 ? 'holding' : `${closing > 0 ? 'closing' : 'opening'} ${figure(Math.abs(closing))}`
}

/** The leader first, by where they began the round. */
export function inRoadOrder(chase: Chase): Car[] {
  return chase.vehicles.toSorted((one, other) => other.start - one.start)
}

/** The road for someone who cannot see it. */
export function roadInWords(chase: Chase): string[] {
  const cars = inRoadOrder(chase)
  const lines = cars.map((car, place) => {
    const ahead = cars[place - 1]
    const where = ahead
      ? `${feet(ahead.start - car.start)} behind ${ahead.name}, ${closingInWords(car, ahead)}`
      : 'leads'
    return `${car.name} (${car.side}) at ${car.speed} mph, ${where}. ${plightOf(chase, car) ?? ''}`
  })
  const [leader] = cars
  const obstacles = chase.obstacles
    .filter(({ position }) => cars.some((car) => car.start <= position))
    .map((obstacle) => {
      const distance = obstacle.position - (leader?.start ?? 0)
      return `${obstacle.name} (${obstacleNote(obstacle)}) lies ${feet(Math.abs(distance))} ${distance < 0 ? 'behind' : 'ahead of'} ${leader?.name}.`
    })
  return [...lines, ...obstacles]
}
