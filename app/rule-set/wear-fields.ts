import { fieldLabel } from '../text/words'

/** Starts the key under which a weapon's spent shots are counted as wear. */
export const FIRED = 'fired:'

export function isAmmunition(field: string): boolean {
  return field.startsWith(FIRED)
}

/** "Hit points", "Blown tires", "Shots fired from Shotgun". */
export function fieldInWords(field: string): string {
  return isAmmunition(field) ? `Shots fired from ${field.slice(FIRED.length)}` : fieldLabel(field)
}
