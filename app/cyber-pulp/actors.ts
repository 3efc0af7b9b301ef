import { isAble } from '../encounter/cast'
import { ableDriver, driverOf, findById, isVehicle, occupantsOf } from '../encounter/chase'
import type { Actor } from '../encounter/system'
import { inTurnOrder } from '../encounter/turns'
import { capitalised } from '../text/words'
import { takersOfTurns } from './rules/initiative'
import { KIND_TRAITS } from './rules/vehicle'
import type { Character, Chase, Ride } from './schema'

/** Each vehicle has one turn for all aboard, and each person on foot has their own. */
export function actors(chase: Chase): Actor[] {
  return inTurnOrder(chase, takersOfTurns(chase)).map(({ member, initiative, done }) => {
    const vehicle = isVehicle(member) ? member.id : null
    const role = isVehicle(member) ? roleOf(chase, member) : 'on foot'
    // Those who are hidden or away take no turn, but that is no misfortune.
    const out = role === 'hidden' || role === 'escaped' ? null : whyOut(chase, member)
    return { id: member.id, name: member.name, role, vehicle, initiative, done, out: out && capitalised(out) }
  })
}

export function canAct(chase: Chase, actorId: string): boolean {
  const member = findById(chase.vehicles, actorId) ?? findById(chase.people, actorId)
  return member !== undefined && !whyOut(chase, member)
}

function roleOf(chase: Chase, ride: Ride): string {
  if (ride.status !== 'moving') return ride.status
  const driver = driverOf(chase, ride)
  return driver ? `${driver.name} ${KIND_TRAITS[ride.kind].verb}` : 'no driver'
}

function whyOut(chase: Chase, member: Ride | Character): string | null {
  if (!isVehicle(member)) return isAble(member) ? null : member.condition
  if (member.status === 'hidden' || member.status === 'escaped') return member.status
  // The usual case, settled without listing the crew.
  if (ableDriver(chase, member)) return null
  const occupants = occupantsOf(chase, member)
  if (occupants.some(isAble)) return null
  if (member.status === 'crashed') return member.status
  if (occupants.length === 0) return 'empty'
  return occupants.some(({ condition }) => condition === 'stunned') ? 'stunned' : 'crew out'
}
