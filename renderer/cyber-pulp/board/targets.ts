import { foesOf } from '../../../app/cyber-pulp/advice'
import { isArmored } from '../../../app/cyber-pulp/rules/vehicle'
import type { Character, Chase } from '../../../app/cyber-pulp/schema'
import { isDead } from '../../../app/encounter/cast'
import { findById, occupantsOf, rideOf } from '../../../app/encounter/chase'
import type { Option } from '../../components'
import { BODY } from '../../table/attack-choices'

export const SPOT = ' spot'

/** The likeliest first: the other side, then the rest, then people on foot. */
export function targetOptions(chase: Chase, attacker: Character): Option<string>[] {
  const own = rideOf(chase, attacker.id)
  const rides = new Set([...foesOf(chase, own), ...chase.vehicles.filter((ride) => ride !== own)])
  const onFoot = chase.people.filter((person) => person !== attacker && !isDead(person) && !rideOf(chase, person.id))
  return [
    ...[...rides].map(({ id, name, status }) => ({
      value: id,
      label: status === 'moving' ? name : `${name}, ${status}`,
    })),
    ...onFoot.map(({ id, name }) => ({ value: id, label: `${name}, on foot` })),
  ]
}

export function aimOptions(chase: Chase, target: string): Option<string>[] {
  const ride = findById(chase.vehicles, target)
  if (!ride) return []
  const exposed = isArmored(ride) ? [] : occupantsOf(chase, ride).filter((one) => !isDead(one))
  return [
    { value: BODY, label: ride.kind === 'horse' ? 'Horse' : 'Vehicle' },
    ...exposed.map(({ id, name }) => ({ value: id, label: id === ride.driver ? `${name} (driver)` : name })),
    { value: SPOT, label: 'A spot' },
  ]
}
