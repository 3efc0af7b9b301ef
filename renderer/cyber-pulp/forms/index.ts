import { attackModifiers } from '../../../app/cyber-pulp/rules/shot'
import { skillOf } from '../../../app/cyber-pulp/rules/skill'
import type { Rulings } from '../../../app/cyber-pulp/rulings'
import type { Person, Vehicle, Weapon } from '../../../app/cyber-pulp/schema'
import { totalOf } from '../../../app/dice/modifiers'
import { capitalised, signed, spelledOut } from '../../../app/text/words'
import type { Forms } from '../../records/forms'

import { PersonStats } from './PersonStats'
import { VehicleStats } from './VehicleStats'
import { WeaponStats } from './WeaponStats'

export const forms: Forms<Vehicle, Person, Weapon, Rulings> = {
  blankVehicle: { maxSpeed: 100 },
  wearFields: (record) => ('status' in record ? ['status'] : ['hp', 'condition']),
  personLine(person, ride) {
    const kind = ride?.kind ?? 'car'
    return `${kind === 'horse' ? 'Rider' : 'Driver'} ${signed(skillOf(person, kind))} · ${person.training}`
  },
  weaponLine: ({ damage, class: kind, burns }) => [
    damage,
    capitalised(spelledOut(kind)) + (burns ? `, burns ${burns}` : ''),
  ],
  attackBonus: (user, weapon) => totalOf(attackModifiers(user, weapon)),
  VehicleStats,
  PersonStats,
  WeaponStats,
}
