import { DROPPED_WORDS } from '../../../app/old-school/rules/drop'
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
  weaponLine: ({ damage, rating, armorPiercing, blunt, drops, burns }) => {
    if (drops) return ['', `Drops ${DROPPED_WORDS[drops]}`]
    const traits = [armorPiercing && 'piercing', blunt && 'blunt', burns && `burns ${burns}`].filter(Boolean)
    return [damage, [rating === 'none' ? 'No rating' : `Rated ${rating}`, ...traits].join(', ')]
  },
  attackBonus: (user, weapon) => user.attackBonus + weapon.attackBonus,
  VehicleStats,
  PersonStats,
  WeaponStats,
}
