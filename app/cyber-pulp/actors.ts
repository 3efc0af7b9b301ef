import { driverOf, isVehicle, occupantsOf } from '../encounter/chase'
import type { Actor } from '../encounter/system'
import { inTurnOrder } from '../encounter/turns'
import { capitalised } from '../words'
import { isAble } from './rules/condition'
import { takersOfTurns } from './rules/initiative'
import { KIND_TRAITS } from './rules/vehicle'
import type { Chase, Ride } from './schema'

/** Each vehicle has one turn for all aboard, and each person on foot has their own. */
export function actors(chase: Chase): Actor[] {
  return inTurnOrder(chase, takersOfTurns(chase)).map(({ member, initiative, done }) => {
    const turn = { id: member.id, name: member.name, initiative, done }
    if (isVehicle(member))
      return { ...turn, role: roleOf(chase, member), vehicle: member.id, out: whyOut(chase, member) }
    return { ...turn, role: 'on foot', vehicle: null, out: isAble(member) ? null : capitalised(member.condition) }
  })
}

function roleOf(chase: Chase, ride: Ride): string {
  if (ride.status === 'crashed' || ride.status === 'stopped') return ride.status
  const driver = driverOf(chase, ride)
  return driver ? `${driver.name} ${KIND_TRAITS[ride.kind].verb}` : 'no driver'
}

export function whyOut(chase: Chase, ride: Ride): string | null {
  if (ride.status === 'hidden' || ride.status === 'escaped') return capitalised(ride.status)
  const occupants = occupantsOf(chase, ride)
  if (occupants.some(isAble)) return null
  if (ride.status === 'crashed') return 'Crashed'
  if (occupants.length === 0) return 'Empty'
  return occupants.some(({ condition }) => condition === 'stunned') ? 'Stunned' : 'Crew out'
}
