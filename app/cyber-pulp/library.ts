import file from '../../resources/library/cyber-pulp.json' with { type: 'json' }
import { type Grade, type Library, readLibrary } from '../library/library'
import { isMount } from './rules/vehicle'
import { type Person, personSchema, vehicleSchema, weaponSchema } from './schema'

/** `level` is the least skill, and the size of every other bonus. */
const DRIVERS: Record<Grade, { level: number; hitDice: number; training: Person['training'] }> = {
  green: { level: 0, hitDice: 1, training: 'untrained' },
  regular: { level: 2, hitDice: 2, training: 'trained' },
  ace: { level: 4, hitDice: 4, training: 'professional' },
}

const stock = readLibrary({ vehicle: vehicleSchema, person: personSchema, weapon: weaponSchema }, file)

export const library: Library = {
  ...stock,
  rollDriver(grade, model, thrower): object {
    const { level, hitDice, training } = DRIVERS[grade]
    const vehicle = vehicleSchema.parse(model)
    return {
      training,
      driverSkill: level + thrower(1, 3) - 1,
      maxHp: thrower(hitDice, 6) + 4,
      ac: 10 + level,
      detection: level,
      fort: level,
      ref: level,
      attackBonus: level,
      dexBonus: level / 2,
      wisBonus: level / 2,
      helmet: isMount(vehicle) && grade !== 'green',
      horsemanship: vehicle.kind === 'horse' && grade !== 'green',
      cannonTraining: vehicle.kind === 'tank',
      weapons: stock.weapons.filter(({ name }) => name === 'Pistol'),
    }
  },
}
