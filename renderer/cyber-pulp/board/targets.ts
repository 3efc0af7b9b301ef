import { foesOf } from '../../../app/cyber-pulp/advice'
import { whyNotInBlast } from '../../../app/cyber-pulp/refusals'
import { isLiving } from '../../../app/cyber-pulp/rules/condition'
import { canHarm } from '../../../app/cyber-pulp/rules/hit'
import { isArmored } from '../../../app/cyber-pulp/rules/vehicle'
import type { Character, Chase, Weapon } from '../../../app/cyber-pulp/schema'
import { findById, occupantsOf, rideOf } from '../../../app/encounter/chase'
import type { Option } from '../../components/Select'
import { BODY } from '../../table/attack-choices'

export const SPOT = ' spot'

/** The likeliest first: the other side, then the rest, then people on foot. */
export function targetOptions(chase: Chase, attacker: Character): Option<string>[] {
  const own = rideOf(chase, attacker.id)
  const rides = new Set([...foesOf(chase, own), ...chase.vehicles.filter((ride) => ride !== own)])
  const onFoot = chase.people.filter((person) => person !== attacker && isLiving(person) && !rideOf(chase, person.id))
  return [
    ...[...rides].map(({ id, name, status }) => ({
      value: id,
      label: status === 'moving' ? name : `${name}, ${status}`,
    })),
    ...onFoot.map(({ id, name }) => ({ value: id, label: `${name}, on foot` })),
  ]
}

/** The last target while it is still worth shooting; otherwise a foe that this weapon can harm. */
export function usualTarget(
  chase: Chase,
  attacker: Character,
  weapon: Weapon,
  last: string | undefined,
): string | undefined {
  const foes = foesOf(chase, rideOf(chase, attacker.id))
  const isSpent = chase.vehicles.some((ride) => ride.id === last && !foes.includes(ride))
  return (isSpent ? undefined : last) ?? foes.find(({ kind }) => canHarm(chase.rulings, kind, weapon.class))?.id
}

export function aimOptions(chase: Chase, target: string): Option<string>[] {
  const ride = findById(chase.vehicles, target)
  if (!ride) return []
  const exposed = isArmored(ride) ? [] : occupantsOf(chase, ride).filter(isLiving)
  return [
    { value: BODY, label: ride.kind === 'horse' ? 'Horse' : 'Vehicle' },
    ...exposed.map(({ id, name }) => ({ value: id, label: id === ride.driver ? `${name} (driver)` : name })),
    { value: SPOT, label: 'A spot' },
  ]
}

/** Those whom the game master may name for the blast of a shell fired at this target. */
export function inTheOpen(chase: Chase, target: string): Character[] {
  return chase.people.filter(
    (person) => person.id !== target && isLiving(person) && !whyNotInBlast(chase, person, target),
  )
}
