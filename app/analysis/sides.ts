import { SIDES } from '../encounter/cast'
import type { Chase } from '../encounter/chase'
import type { System } from '../encounter/system'

function hasBothSides(chase: Chase): boolean {
  return SIDES.every((side) => chase.vehicles.some((vehicle) => vehicle.side === side))
}

/**
 * Where all are on one side, the foremost that can go on flees from the rest, or the first listed of those that are level.
 * `choice` says so, for whoever reads the results.
 */
export function withSides({ tactics }: System, chase: Chase): { chase: Chase; choice: string | null } {
  const [leader, second] = chase.vehicles.toSorted(
    (one, other) =>
      Number(tactics.isOut(chase, one)) - Number(tactics.isOut(chase, other)) ||
      tactics.headway(other) - tactics.headway(one),
  )
  if (!leader || hasBothSides(chase) || (!second && leader.side === 'quarry')) return { chase, choice: null }
  const vehicles = chase.vehicles.map((one) => ({ ...one, side: one === leader ? 'quarry' : 'pursuer' }) as const)
  const lack = leader.side === 'quarry' ? 'No vehicle is a pursuer' : 'No vehicle is the quarry'
  const pursuit = second ? ` from ${vehicles.length > 2 ? 'the rest' : second.name}` : ''
  return { chase: { ...chase, vehicles }, choice: `${lack}, so ${leader.name} flees${pursuit}.` }
}

/** Why the chase cannot go on, in words, once one side has nothing left in it. No gap or finish line decides it here. */
export function decisionOf({ tactics }: System, chase: Chase): string | null {
  const outcome = hasBothSides(chase) ? tactics.outcomeOf(chase, { rounds: chase.round }) : null
  return outcome && (tactics.outcomes[outcome]?.label ?? null)
}
