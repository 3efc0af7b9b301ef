import { ableDriver, checkCast, findById } from '../encounter/chase'
import { addLatecomers } from '../encounter/turns'
import { conditionAt } from './rules/condition'
import { comeLast, takersOfTurns } from './rules/initiative'
import { isMoving } from './rules/vehicle'
import type { Character, Chase, Ride } from './schema'

export function reconcile(chase: Chase, before: Chase | null): void {
  checkCast(chase)
  for (const person of chase.people) reconcilePerson(person, before ? findById(before.people, person.id) : undefined)
  addLatecomers(chase, takersOfTurns(chase))
  if (before) for (const ride of chase.vehicles) reconcileRide(chase, ride, before)
}

function reconcilePerson(person: Character, was: Character | undefined): void {
  // Giving hit points back is how a game master takes back what the loss of them did.
  if (was && was.hp <= 0 && person.hp > was.hp && person.condition === was.condition) {
    person.condition = conditionAt(person.hp)
  }
  if (person.condition !== 'stunned') person.stunnedUntil = null
}

function reconcileRide(chase: Chase, ride: Ride, before: Chase): void {
  const was = findById(before.vehicles, ride.id)
  if (!was) return
  // A call rolls no dice, so a vehicle that it leaves without a driver stops where a shot would have crashed it.
  if (isMoving(ride) && !ableDriver(chase, ride) && ableDriver(before, was)) ride.status = 'stopped'
  if (isMoving(ride) && !isMoving(was)) comeLast(chase, ride)
  if (ride.status === 'hidden' && was.status !== 'hidden') {
    ride.evadedIn = chase.round
    ride.missedBy = []
  }
}
