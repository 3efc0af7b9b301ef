import type { Rulings } from '../../../app/old-school/rulings'
import type { Person, Vehicle, Weapon } from '../../../app/old-school/schema'
import { signed } from '../../../app/text/words'
import type { Forms } from '../../records/forms'
import { PersonStats } from './PersonStats'
import { VehicleStats } from './VehicleStats'
import { WeaponStats } from './WeaponStats'

export const forms: Forms<Vehicle, Person, Weapon, Rulings> = {
  blankVehicle: { maxSpeed: 90, maxHp: 30 },
  wearFields: (record) =>
    'tires' in record ? ['hp', ...(record.tires === 'none' ? [] : ['blownTires']), 'overturned'] : ['hp', 'condition'],
  personLine: ({ dex, driveBonus }) => `Dex ${dex}${driveBonus ? ` · class ${signed(driveBonus)}` : ''}`,
  weaponLine: ({ damage, rating, armorPiercing, blunt }) => [
    damage,
    [rating === 'none' ? 'No rating' : `Rated ${rating}`, armorPiercing && 'piercing', blunt && 'blunt']
      .filter(Boolean)
      .join(', '),
  ],
  attackBonus: (user, weapon) => user.attackBonus + weapon.attackBonus,
  VehicleStats,
  PersonStats,
  WeaponStats,
}
