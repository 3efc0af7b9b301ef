import { giveWheel, isAboard, occupantIds, unseat, type Vehicle } from '../encounter/cast'
import { findById } from '../encounter/chase'
import { LIMITS } from '../input/limits'
import { Refusal } from '../input/refusal'
import { count } from '../text/words'
import type { Campaign, Crew } from './campaign'
import type { EditTo } from './edits'
import { gone, undeleted, withPut } from './records'

/** The vehicle with only those aboard who pass the test, which is put to each once. A gunner has to be aboard. */
function withOnly(vehicle: Vehicle, stays: (personId: string) => boolean): Vehicle {
  const driver = vehicle.driver !== null && stays(vehicle.driver) ? vehicle.driver : null
  const seats = { ...vehicle, driver, passengers: vehicle.passengers.filter(stays) }
  const weapons = vehicle.weapons.map((weapon) =>
    weapon.gunner === null || isAboard(seats, weapon.gunner) ? weapon : { ...weapon, gunner: null },
  )
  const same =
    occupantIds(seats).length === occupantIds(vehicle).length &&
    weapons.every((weapon, slot) => weapon === vehicle.weapons[slot])
  return same ? vehicle : { ...seats, weapons }
}

function emptied(vehicle: Vehicle): Vehicle {
  return withOnly(vehicle, () => false)
}

/** Stores these vehicles. Whoever they seat leaves any other, and the deleted leave all vehicles and crews. */
export function withSeated(campaign: Campaign, vehicles: readonly Vehicle[]): Campaign {
  const unseated = new Set(undeleted(campaign.people).map(({ id }) => id))
  const crews = campaign.crews.map((crew) => {
    const members = crew.members.filter(({ person }) => unseated.has(person))
    return members.length === crew.members.length ? crew : { ...crew, members }
  })
  const settle = (vehicle: Vehicle): Vehicle =>
    vehicle.deletedAt === null ? withOnly(vehicle, (personId) => unseated.delete(personId)) : emptied(vehicle)
  const settled = new Map(vehicles.map((vehicle) => [vehicle.id, settle(vehicle)]))
  const all = withPut(campaign.vehicles, vehicles).map((vehicle) => settled.get(vehicle.id) ?? settle(vehicle))
  return { ...campaign, vehicles: all, crews }
}

export function seat(campaign: Campaign, edit: EditTo<'seat'>): Campaign {
  const { id, name, condition } = findById(undeleted(campaign.people), edit.person) ?? gone('person')
  if (edit.as === 'driver' && condition === 'dead') throw new Refusal(`${name} is dead, and cannot take the wheel.`)
  if (edit.vehicle === null) {
    const rides = campaign.vehicles.filter((vehicle) => isAboard(vehicle, id))
    return withSeated(
      campaign,
      rides.map((ride) => withOnly(ride, (other) => other !== id)),
    )
  }
  const vehicle = { ...(findById(campaign.vehicles, edit.vehicle) ?? gone('vehicle')) }
  if (edit.as === 'driver') giveWheel(vehicle, id)
  else if (!vehicle.passengers.includes(id)) {
    unseat(vehicle, id)
    vehicle.passengers.push(id)
  }
  vehicle.weapons = vehicle.weapons.map((weapon) => (weapon.id === edit.weapon ? { ...weapon, gunner: id } : weapon))
  return withSeated(campaign, [checked(vehicle)])
}

function livingMembers({ people }: Campaign, { members }: Crew): Crew['members'] {
  return members.filter(({ person }) => findById(people, person)?.condition !== 'dead')
}

export function driverFor(campaign: Campaign, crew: Crew): string | null {
  return livingMembers(campaign, crew).find(({ role }) => role === 'driver')?.person ?? null
}

/** The first driver takes the wheel, and the gunners take the mounted weapons in order. The dead stay behind. */
export function seatCrew(campaign: Campaign, edit: EditTo<'seatCrew'>): Campaign {
  const crew = findById(campaign.crews, edit.crew) ?? gone('crew')
  const members = livingMembers(campaign, crew)
  if (members.length === 0) throw new Refusal(`${crew.name} has no living member to seat.`)
  const vehicle = findById(campaign.vehicles, edit.vehicle) ?? gone('vehicle')
  const driver = driverFor(campaign, crew)
  const passengers = members.map(({ person }) => person).filter((person) => person !== driver)
  const gunners = members.filter(({ role }) => role === 'gunner')
  const weapons = vehicle.weapons.map((weapon, slot) => ({ ...weapon, gunner: gunners[slot]?.person ?? null }))
  return withSeated(campaign, [checked({ ...vehicle, driver, passengers, weapons })])
}

/** More people than seats is the game master's business; only the limit is refused. */
function checked(vehicle: Vehicle): Vehicle {
  if (occupantIds(vehicle).length <= LIMITS.occupants) return vehicle
  throw new Refusal(`${vehicle.name} is at the limit of ${count(LIMITS.occupants, 'person', 'people')} in a vehicle.`)
}
