import { occupantIds, type Side } from './cast'
import { type Chase, findById, occupantsOf, type PersonIn, rideOf, type VehicleIn } from './chase'

/** R8: their own, or that of their vehicle until they have one. Someone on foot is a pursuer. */
export function sideOf(chase: Chase, person: PersonIn): Side {
  return person.side ?? rideOf(chase, person.id)?.side ?? 'pursuer'
}

/** Gives everyone a side and a gang of their own, so that a leap to another vehicle changes neither. */
export function settleSides(chase: Chase): void {
  for (const vehicle of chase.vehicles) {
    for (const person of occupantsOf(chase, vehicle)) {
      person.side ??= vehicle.side
      if (person.side === vehicle.side) person.gang = person.player ? null : vehicle.gang
    }
  }
  for (const person of chase.people) person.side ??= 'pursuer'
}

export function hasBrokenOff(chase: Chase, member: { gang: string | null }): boolean {
  return member.gang !== null && findById(chase.gangs, member.gang)?.brokenOff === true
}

/** The quarry's, unless a person who is marked as a player says otherwise. */
export function playersSide(chase: Chase): Side {
  const player = chase.people.find((person) => person.player)
  return player ? sideOf(chase, player) : 'quarry'
}

/** Those who are marked as players. Where nobody is, everyone on the quarry's side stands in for them. */
export function playersOf<C extends Chase>(chase: C): PersonIn<C>[] {
  const marked = chase.people.filter((person) => person.player)
  return marked.length > 0 ? marked : chase.people.filter((person) => sideOf(chase, person) === 'quarry')
}

/** The one that carries most players. The prize wins a tie, and then the first listed on the players' side. */
export function playersVehicle<C extends Chase>(chase: C): VehicleIn<C> | undefined {
  const marked = chase.people.filter((person) => person.player)
  const side = playersSide(chase)
  let best: VehicleIn<C> | undefined
  let most = -1
  for (const vehicle of chase.vehicles) {
    const aboard = occupantIds(vehicle).filter((occupant) => findById(marked, occupant)).length
    const claim = 4 * aboard + (vehicle.side === side ? 1 + Number(vehicle.id === chase.ending.prize) : 0)
    if (claim > most) [best, most] = [vehicle, claim]
  }
  return best
}
