import file from '../../resources/library/old-school.json' with { type: 'json' }
import { type Grade, type Library, readLibrary } from '../library/library'
import { personSchema, vehicleSchema, weaponSchema } from './schema'

const DRIVERS: Record<Grade, { leastDex: number; hitDice: number; figures: object }> = {
  green: { leastDex: 8, hitDice: 1, figures: { ac: 10, deathSave: 14, driveBonus: 0, attackBonus: 0 } },
  regular: { leastDex: 11, hitDice: 2, figures: { ac: 11, deathSave: 12, driveBonus: 1, attackBonus: 1 } },
  ace: { leastDex: 15, hitDice: 4, figures: { ac: 12, deathSave: 10, driveBonus: 3, attackBonus: 3 } },
}

const stock = readLibrary({ vehicle: vehicleSchema, person: personSchema, weapon: weaponSchema }, file)

export const library: Library = {
  ...stock,
  rollDriver(grade, _vehicle, thrower): object {
    const { leastDex, hitDice, figures } = DRIVERS[grade]
    return {
      ...figures,
      dex: leastDex + thrower(1, 4) - 1,
      maxHp: thrower(hitDice, 6) + 3,
      weapons: stock.weapons.filter(({ name }) => name === 'Pistol'),
    }
  },
}
