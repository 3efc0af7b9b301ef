import { giveWheel, occupantIds, unseat, type Vehicle } from '../../encounter/cast'
import { type Cast, type Chase, findById, rideOf, subjectOf } from '../../encounter/chase'
import type { Gang } from '../../encounter/scenario'
import type { Values } from '../../input/fields'
import { withHpFollowing, withPut } from '../records'
import type { Plan, PlannedPerson, PlannedVehicle } from './plan'
import { scenarioOf, withSetting } from './scenario'

// Changes to the cast of a plan. `opening` is its whole cast, as the plan resolves, and so says who sits where.

/** Vehicles and people who join an encounter together. */
export type Arrivals = Pick<Plan, 'vehicles' | 'people'> & { gang?: Gang }

export function fromGarage(id: string): PlannedPerson {
  return { id, extra: null, copy: false, values: {} }
}

/** Someone who is only seated is not listed, and follows their vehicle. */
export function memberOf(plan: Arrivals, opening: Cast, id: string): PlannedPerson {
  const listed = findById(plan.vehicles, id) ?? findById(plan.people, id)
  const ride = findById(plan.vehicles, rideOf(opening, id)?.id ?? null)
  return listed ?? { ...fromGarage(id), copy: ride?.copy ?? false }
}

export function withArrivals(plan: Plan, { vehicles, people, gang }: Arrivals): Plan {
  const joined = { ...plan, vehicles: withPut(plan.vehicles, vehicles), people: withPut(plan.people, people) }
  return gang ? withSetting(joined, { gangs: [...scenarioOf(plan).gangs, gang] }) : joined
}

function withMember<T extends Arrivals>(plan: T, member: PlannedPerson): T {
  const vehicle = findById(plan.vehicles, member.id)
  return vehicle
    ? { ...plan, vehicles: withPut(plan.vehicles, [{ ...vehicle, ...member }]) }
    : { ...plan, people: withPut(plan.people, [member]) }
}

/** Sets how a member starts this encounter. The garage's record stays as it is. */
export function withStart<T extends Arrivals>(plan: T, opening: Chase, id: string, values: Values): T {
  const member = memberOf(plan, opening, id)
  return withMember(plan, { ...member, values: { ...member.values, ...values } })
}

/** Changes the record of one who is not in the garage. */
export function withExtra(plan: Plan, opening: Chase, id: string, values: Values): Plan {
  const member = memberOf(plan, opening, id)
  return withMember(plan, { ...member, extra: { ...member.extra, ...withHpFollowing(subjectOf(opening, id), values) } })
}

/** Makes these members copies, or the garage's own again. */
export function withCopies<T extends Arrivals>(plan: T, opening: Cast, ids: readonly string[], copy: boolean): T {
  return ids.reduce((result, id) => withMember(result, { ...memberOf(plan, opening, id), copy }), plan)
}

/** Without a vehicle, the person ends up on foot. */
export function withSeat(
  plan: Plan,
  opening: Chase,
  personId: string,
  seat: { vehicle: string; as: 'driver' | 'passenger' } | null,
): Plan {
  const reseated = (vehicle: Vehicle): Vehicle => {
    const draft = { ...vehicle }
    const boards = vehicle.id === seat?.vehicle
    if (boards && seat.as === 'driver') giveWheel(draft, personId)
    else unseat(draft, personId)
    return boards && seat.as === 'passenger' ? { ...draft, passengers: [...draft.passengers, personId] } : draft
  }
  const touched = [rideOf(opening, personId), findById(opening.vehicles, seat?.vehicle ?? null)]
  const vehicles = plan.vehicles.map((member) => {
    const vehicle = touched.find((one) => one?.id === member.id)
    if (!vehicle) return member
    const { driver, passengers } = reseated(vehicle)
    return { ...member, seats: { driver, passengers } }
  })
  return withMember({ ...plan, vehicles }, memberOf(plan, opening, personId))
}

/** A vehicle takes those aboard with it. */
export function withoutMember(plan: Plan, opening: Chase, id: string): Plan {
  const vehicle = findById(opening.vehicles, id)
  const leaving = new Set([id, ...(vehicle ? occupantIds(vehicle) : [])])
  const { vehicles, people } = vehicle ? plan : withSeat(plan, opening, id, null)
  // Someone who was moved out of their usual vehicle must not reappear in it.
  const pinned = vehicles.map((member) => {
    const other = findById(opening.vehicles, member.id)
    const moved = vehicle && findById(plan.vehicles, id)?.seats
    return moved && other && !member.seats
      ? { ...member, seats: { driver: other.driver, passengers: other.passengers } }
      : member
  })
  const stays = (member: PlannedPerson): boolean => !leaving.has(member.id)
  return {
    ...plan,
    vehicles: pinned.filter(stays).map((member) => withSeatFreed(member, id)),
    people: people.filter(stays),
  }
}

/** Someone who has been deleted is in no vehicle of the opening, but the plan may still keep their seat. */
function withSeatFreed(member: PlannedVehicle, personId: string): PlannedVehicle {
  if (!member.seats) return member
  const { driver, passengers } = member.seats
  const seats = { driver: driver === personId ? null : driver, passengers: passengers.filter((id) => id !== personId) }
  return { ...member, seats }
}
