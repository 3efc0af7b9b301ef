import * as z from 'zod'
import { oneOf, whole, yesOrNo } from '../input/fields'

export const RATINGS = ['none', 'light', 'medium', 'heavy'] as const
export type Rating = (typeof RATINGS)[number]

const FRACTION_ERROR = { error: 'must be a number from 0 to 10' }
const fraction = z.number(FRACTION_ERROR).min(0, FRACTION_ERROR).max(10, FRACTION_ERROR).optional()
const armorRow = z.strictObject({ none: fraction, light: fraction, medium: fraction, heavy: fraction }).optional()

/** The house-rule switches. */
export const rulingsSchema = z
  .strictObject({
    rounding: oneOf(['down', 'nearest', 'up']).default('down'),
    driveCheck: oneOf(['roll-high', 'roll-under', 'bonus-vs-dc']).default('roll-high'),
    driveDc: whole(-100, 100).default(12),
    /** Null, or "none" in a script, lets a driver name any legal speed. */
    maxSpeedChange: z.preprocess((mph) => (mph === 'none' ? null : mph), whole(0, 10_000).nullable()).default(null),
    pushRounds: oneOf(['total', 'consecutive']).default('total'),
    rolloverChance: whole(0, 100).default(50),
    wreck: oneOf(['crash', 'lose-control']).default('crash'),
    /** Changed cells only, as `{ armor: { hitBy: fraction } }`. */
    armorTable: z.strictObject({ none: armorRow, light: armorRow, medium: armorRow, heavy: armorRow }).prefault({}),
    objectsMultiply: yesOrNo.default(true),
    occupantDamage: oneOf(['after-armor', 'before-armor']).default('after-armor'),
    initiative: oneOf(['individual', 'group']).default('individual'),
    initiativeEvery: oneOf(['round', 'encounter']).default('round'),
  })
  .prefault({})

export type Rulings = z.output<typeof rulingsSchema>

// 30 × 0.1 is a hair over 3 in floating point, and must not round up to 4.
const HAIR = 1e-9

/** For damage and the number of speed dice, at every step. */
export function rounded({ rounding }: Rulings, value: number): number {
  if (rounding === 'up') return Math.ceil(value - HAIR) + 0
  return Math.floor(value + HAIR + (rounding === 'nearest' ? 0.5 : 0))
}
