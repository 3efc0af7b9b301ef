import { personOf } from '../../encounter/chase'
import type { Distance, Ending, Outcome } from '../../encounter/tactics'
import { LIMITS } from '../../input/limits'
import { isAble } from '../rules/condition'
import { ableDriver, canMove } from '../rules/vehicle'
import type { Car, Chase } from '../schema'

const USUAL_GAIN_FEET = 1_000

export const distances: Record<string, Distance<Chase>> = {
  gap: {
    label: 'Gap',
    hint: 'The quarry escapes with a lead of this many feet.',
    least: 1,
    usual(chase): number | null {
      const leads = chase.vehicles.filter(isQuarry).map((car) => leadOf(chase, car))
      const lead = Math.max(0, ...leads)
      return Number.isFinite(lead) ? USUAL_GAIN_FEET + Math.ceil(lead / 100) * 100 : null
    },
  },
  finish: {
    label: 'Finish line',
    hint: 'The quarry is safe at this position, in feet.',
    least: -LIMITS.feet,
    usual: () => null,
  },
}

export const outcomes = {
  escaped: { label: 'The quarry opens the gap', tone: 'hold' },
  finished: { label: 'The quarry crosses the line', tone: 'hold' },
  'pursuers-stopped': { label: 'The pursuers are stopped', tone: 'spin' },
  'quarry-stopped': { label: 'The quarry is stopped', tone: 'harm' },
} satisfies Record<string, Outcome>

/** Disabled, overturned, or standing with nobody left to drive. */
export function isOut(chase: Chase, car: Car): boolean {
  if (!canMove(car)) return true
  return car.speed === 0 && !ableDriver(chase, car) && !car.passengers.some((id) => isAble(personOf(chase, id)))
}

/** The chase is over once each of the quarry is away or out. If any got away, that is how it ended. */
export function outcomeOf(chase: Chase, ending: Ending): keyof typeof outcomes | null {
  let outcome: keyof typeof outcomes = 'quarry-stopped'
  for (const car of chase.vehicles) {
    if (!isQuarry(car)) continue
    const own = outcomeFor(chase, car, ending)
    if (own === null) return null
    if (own !== 'quarry-stopped' && outcome !== 'finished') outcome = own
  }
  return outcome
}

/** Null while the chase goes on for this one of the quarry. */
function outcomeFor(chase: Chase, quarry: Car, { gap, finish }: Ending): keyof typeof outcomes | null {
  if (quarry.position >= (finish ?? Number.POSITIVE_INFINITY)) return 'finished'
  if (isOut(chase, quarry)) return 'quarry-stopped'
  const lead = leadOf(chase, quarry)
  if (Number.isFinite(lead)) return lead >= (gap ?? Number.POSITIVE_INFINITY) ? 'escaped' : null
  // With no pursuers at all, it is a race to the line.
  return chase.vehicles.every(isQuarry) ? null : 'pursuers-stopped'
}

function isQuarry(car: Car): boolean {
  return car.side === 'quarry'
}

/** Over the foremost pursuer that is still in the chase; infinite if there is none. */
function leadOf(chase: Chase, quarry: Car): number {
  let lead = Number.POSITIVE_INFINITY
  for (const car of chase.vehicles) {
    const gap = quarry.position - car.position
    if (!isQuarry(car) && gap < lead && !isOut(chase, car)) lead = gap
  }
  return lead
}
