import { ableDriver, findById } from '../../encounter/chase'
import { bestOutcome, type Outcome } from '../../encounter/ending'
import { hasBrokenOff } from '../../encounter/sides'
import type { Chase, Ride } from '../schema'

/** Crashed, or standing without an able driver, as a block leaves it. */
export function isOut(chase: Chase, ride: Ride): boolean {
  return ride.status === 'crashed' || (ride.status === 'stopped' && !ableDriver(chase, ride))
}

export function isInPlay(chase: Chase, ride: Ride): boolean {
  return ride.status !== 'escaped' && !isOut(chase, ride) && !hasBrokenOff(chase, ride)
}

/** R7, with these rules' own outcomes. The board, the end of a round and the simulation all ask here. */
export function outcomeOf(chase: Chase): Outcome | null {
  const prize = findById(chase.vehicles, chase.ending.prize)
  const pursuers = chase.vehicles.filter(({ side }) => side === 'pursuer')
  const isPursued = pursuers.length === 0 || pursuers.some((ride) => isInPlay(chase, ride))
  return bestOutcome(prize ? [prize] : chase.vehicles.filter(({ side }) => side === 'quarry'), (ride) => {
    if (ride.status === 'escaped') return 'escaped'
    if (ride.status === 'crashed') return 'quarry-crashed'
    if (!isInPlay(chase, ride)) return 'quarry-stopped'
    return isPursued ? null : 'pursuers-stopped'
  })
}
