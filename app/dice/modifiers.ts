import { signed } from '../text/words'

/** Modifiers stay labelled lists, so that a screen can always show why. */
export interface Modifier {
  label: string
  value: number
}

export function totalOf(modifiers: readonly Modifier[]): number {
  let total = 0
  for (const { value } of modifiers) total += value
  return total
}

/** Leaves out a modifier that changes nothing. */
export function addModifier(modifiers: Modifier[], label: string, value: number): void {
  if (value !== 0) modifiers.push({ label, value })
}

/** "speed −4, road −2" */
export function formatModifiers(modifiers: readonly Modifier[]): string {
  return modifiers.map(({ label, value }) => `${label} ${signed(value)}`).join(', ')
}
