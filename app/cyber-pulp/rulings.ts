import * as z from 'zod'
import { flag, oneOf, whole } from '../input/fields'

/** The house-rule switches. */
export const rulingsSchema = z
  .strictObject({
    calledShot: oneOf(['natural', 'total']).default('natural'),
    explosivesHurtArmor: flag,
    xpToSurvive: whole(0, 1_000_000).default(1),
    /** In percent of the slower top speed. */
    significantGap: whole(0, 10_000).default(25),
    detection: oneOf(['one', 'each']).default('one'),
  })
  .prefault({})

export type Rulings = z.output<typeof rulingsSchema>
