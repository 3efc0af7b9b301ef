import { fieldLabel } from '../text/words'

/** A weapon's spent shots, which are counted as wear. */
export const FIRED = 'fired'
/** Whether a weapon is on its vehicle. */
export const MOUNTED = 'mounted'

/** Names a field of one weapon: by the weapon's id in a record's wear, and by its name in a service record. */
export function weaponField(field: string, weapon: string): string {
  return `${field}:${weapon}`
}

export function partsOf(key: string): { field: string; weapon: string | null } {
  const colon = key.indexOf(':')
  return colon < 0 ? { field: key, weapon: null } : { field: key.slice(0, colon), weapon: key.slice(colon + 1) }
}

export function isAmmunition(key: string): boolean {
  return partsOf(key).field === FIRED
}

/** "Hit points", "Shots fired from Shotgun", "Damage of Shotgun", "Shotgun mounted". */
export function fieldInWords(key: string): string {
  const { field, weapon } = partsOf(key)
  if (weapon === null) return fieldLabel(field)
  if (field === MOUNTED) return `${weapon} mounted`
  return field === FIRED ? `Shots fired from ${weapon}` : `${fieldLabel(field)} of ${weapon}`
}
