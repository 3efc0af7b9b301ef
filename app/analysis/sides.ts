import { SIDES } from '../encounter/cast'
import { type Chase, rideOf } from '../encounter/chase'
import type { System } from '../encounter/system'

function hasBothSides(chase: Chase): boolean {
  const everyone = [...chase.vehicles, ...chase.waiting.vehicles, ...chase.people.filter(({ id }) => rideOf(chase, id))]
  return chase.outcome !== null || SIDES.every((side) => everyone.some((one) => one.side === side))
}

/**
 * Where all are on one side, the foremost that can go on flees from the rest, or the first listed of those that are level.
 * `choice` says so, for whoever reads the results.
 */
export function withSides({ tactics, scenario }: System, chase: Chase): { chase: Chase; choice: string | null } {
  const [leader, second] = chase.vehicles.toSorted(
    (one, other) =>
      Number(scenario.isOut(chase, one)) - Number(scenario.isOut(chase, other)) ||
      tactics.headway(other) - tactics.headway(one),
  )
  if (!leader || chase.ending.race || hasBothSides(chase) || (!second && leader.side === 'quarry'))
    return { chase, choice: null }
  const vehicles = chase.vehicles.map((one) => ({ ...one, side: one === leader ? 'quarry' : 'pursuer' }) as const)
  const lack = leader.side === 'quarry' ? 'No vehicle is a pursuer' : 'No vehicle is the quarry'
  const pursuit = second ? ` from ${vehicles.length > 2 ? 'the rest' : second.name}` : ''
  const people = chase.people.map((one) => ({ ...one, side: rideOf({ vehicles }, one.id)?.side ?? one.side }))
  return { chase: { ...chase, vehicles, people }, choice: `${lack}, so ${leader.name} flees${pursuit}.` }
}
