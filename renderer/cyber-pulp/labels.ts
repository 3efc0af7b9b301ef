import type { WeaponClass } from '../../app/cyber-pulp/schema'
import { capitalised, spelledOut } from '../../app/text/words'

/** "Small arms" */
export function classLabel(weaponClass: WeaponClass): string {
  return capitalised(spelledOut(weaponClass))
}
