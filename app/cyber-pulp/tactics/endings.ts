import type { Outcome } from '../../encounter/tactics'
import { ableDriver } from '../rules/vehicle'
import type { Chase, Ride } from '../schema'

export const outcomes = {
  escaped: { label: 'The quarry escapes', tone: 'hold' },
  'pursuers-stopped': { label: 'The pursuers are stopped', tone: 'spin' },
  'quarry-stopped': { label: 'The quarry is brought to a halt', tone: 'spin' },
  'quarry-crashed': { label: 'The quarry crashes', tone: 'harm' },
} satisfies Record<string, Outcome>

/** Crashed, or standing without an able driver, as a block leaves it. */
export function isOut(chase: Chase, ride: Ride): boolean {
  return ride.status === 'crashed' || (ride.status === 'stopped' && !ableDriver(chase, ride))
}

export function isInPlay(chase: Chase, ride: Ride): boolean {
  return ride.status !== 'escaped' && !isOut(chase, ride)
}

/** The chase is over once each of the quarry is away or out. If any got away, that is how it ended. */
export function outcomeOf(chase: Chase): keyof typeof outcomes | null {
  const quarry = chase.vehicles.filter(({ side }) => side === 'quarry')
  if (quarry.some((ride) => isInPlay(chase, ride))) {
    const pursuers = chase.vehicles.filter(({ side }) => side === 'pursuer')
    return pursuers.length > 0 && !pursuers.some((ride) => isInPlay(chase, ride)) ? 'pursuers-stopped' : null
  }
  if (quarry.some(({ status }) => status === 'escaped')) return 'escaped'
  return quarry.some(({ status }) => status === 'stopped') ? 'quarry-stopped' : 'quarry-crashed'
}
