import { isAble } from '../../encounter/cast'
import { castOf, findById, occupantsOf } from '../../encounter/chase'
import { bestOutcome, type Outcome } from '../../encounter/ending'
import { hasBrokenOff, sideOf } from '../../encounter/sides'
import type { RuleContext } from '../events'
import type { Car, Chase } from '../schema'
import { leadOver } from './position'
import { canMove } from './vehicle'

/** R7: disabled, overturned, or standing with nobody able aboard. */
export function isOut(chase: Chase, car: Car): boolean {
  return !canMove(car) || (car.speed === 0 && !occupantsOf(chase, car).some(isAble))
}

/** The one that is named, or else every vehicle that began as a quarry. A race has none. */
export function prizesOf({ vehicles, ending }: Chase): Car[] {
  if (ending.race) return []
  if (ending.prize !== null) return [findById(vehicles, ending.prize) ?? []].flat()
  return vehicles.filter((car) => (car.takenFrom ?? car.side) === 'quarry')
}

/** Along its heading, over the nearest pursuer that is not out and has not broken off. Null if there is none. */
export function leadOf(chase: Chase, prize: Car): number | null {
  let least: number | null = null
  for (const car of chase.vehicles) {
    const lead = leadOver(prize, car)
    if (car.side === 'pursuer' && (least === null || lead < least) && !isOut(chase, car) && !hasBrokenOff(chase, car))
      least = lead
  }
  return least
}

/** R7, but for the limit on rounds. Null while the chase goes on. */
export function outcomeOf(chase: Chase): Outcome | null {
  if (!chase.ending.race) return bestOutcome(prizesOf(chase), (prize) => outcomeFor(chase, prize))
  const isDone = (car: Car): boolean => car.place !== null || hasFinished(chase, car) || isOut(chase, car)
  return chase.vehicles.every(isDone) ? 'finished' : null
}

function hasFinished({ ending: { finish } }: Chase, car: Car): boolean {
  return finish !== null && car.position >= finish
}

function outcomeFor(chase: Chase, prize: Car): Outcome | null {
  if (prize.side === 'pursuer') return 'quarry-taken'
  if (hasFinished(chase, prize)) return 'finished'
  if (isOut(chase, prize)) return 'quarry-stopped'
  const { gap } = chase.ending
  const lead = leadOf(chase, prize)
  const isClear = lead === null ? werePursuers(chase) : gap !== null && lead >= gap
  if (!isClear || occupantsOf(chase, prize).some((one) => isAble(one) && sideOf(chase, one) === 'pursuer')) return null
  return lead === null ? 'pursuers-stopped' : 'escaped'
}

function werePursuers({ vehicles, departed }: Chase): boolean {
  return [...vehicles, ...departed.vehicles].some(
    ({ side, takenFrom }) => side === 'pursuer' || takenFrom === 'pursuer',
  )
}

/** Those at or past the finish take the next places, the furthest first, and stop. Level ones share a place. */
export function placeRacers(context: RuleContext): void {
  const { chase } = context
  const finishers = chase.vehicles.filter((car) => car.place === null && hasFinished(chase, car))
  const placed = castOf(chase).vehicles.filter((car) => car.place !== null).length
  for (const car of finishers.sort((one, other) => other.position - one.position)) {
    car.place = placed + 1 + finishers.findIndex((other) => other.position === car.position)
    car.speed = 0
    context.tell({ type: 'placed', vehicle: car.id, place: car.place })
  }
}
