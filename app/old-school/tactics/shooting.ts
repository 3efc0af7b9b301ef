import { personOf } from '../../encounter/chase'
import { readyWeapon } from '../../encounter/weapons'
import type { CommandTo } from '../commands'
import { armorFraction } from '../rules/armor'
import { isAble } from '../rules/condition'
import { gapTo } from '../rules/position'
import { soundTires } from '../rules/tires'
import { ableDriver } from '../rules/vehicle'
import type { Car, Chase, Person, Weapon } from '../schema'

/** Where the tactic's own target is gone or proof against the weapon, the shot goes at the vehicle. */
export function shotAt(chase: Chase, car: Car, person: Person, enemy: Car, tactic: string): CommandTo<'attack'> | null {
  if (tactic !== 'shoot-tires' && tactic !== 'shoot-to-kill') return null
  const distance = Math.abs(gapTo(car, enemy))
  const victim = tactic === 'shoot-to-kill' ? firstAble(chase, enemy) : undefined
  const atTire = (weapon: Weapon): boolean => tactic === 'shoot-tires' && !weapon.blunt && soundTires(enemy) > 0
  const harms = (weapon: Weapon): boolean =>
    victim !== undefined || atTire(weapon) || armorFraction(chase.rulings, enemy.armor, weapon.rating) > 0
  const ready = readyWeapon<Weapon>(car, person, (weapon) => distance <= (weapon.range ?? distance) && harms(weapon))
  if (!ready) return null
  const { weapon, from } = ready
  const aim = atTire(weapon) ? 'tire' : undefined
  return { do: 'attack', attacker: person.id, weapon, from, target: (victim ?? enemy).id, aim }
}

function firstAble(chase: Chase, car: Car): Person | undefined {
  return ableDriver(chase, car) ?? car.passengers.map((id) => personOf(chase, id)).find(isAble)
}
