import * as z from 'zod'
import { addModifier, type Modifier } from '../dice/modifiers'
import { diceNotation } from '../dice/notation'
import { bonus, name, whole } from '../input/fields'
import { count, dotted, signed } from '../text/words'

export const MOST_EFFECTS = 20
export const BURNING_ROUNDS = 3

/** R10 */
export const effectSchema = z.strictObject({
  name,
  /** How many are left, this one included. */
  rounds: whole(1, 1_000),
  damage: diceNotation.nullable().default(null),
  modifier: bonus,
})

export type Effect = z.output<typeof effectSchema>

/** A vehicle or person in a chase has effects. A record has none. */
interface Bearer {
  id: string
  effects?: readonly Effect[]
}

/** Adds what a person's effects, or those of their vehicle, do to an attack or a Drive check. */
export function addEffects(modifiers: Modifier[], bearer: Bearer | undefined): void {
  if (bearer?.effects) for (const effect of bearer.effects) addModifier(modifiers, effect.name, effect.modifier)
}

/** "Burning · 1d4 a round · 3 rounds" */
export function formatEffect({ name: label, rounds, damage, modifier }: Effect): string {
  return dotted(label, modifier !== 0 && signed(modifier), damage && `${damage} a round`, count(rounds, 'round'))
}
