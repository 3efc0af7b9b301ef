import { arrival, endingFor } from '../../../app/old-school/arrival'
import { CONDITIONS } from '../../../app/old-school/rules/condition'
import type { Chase } from '../../../app/old-school/schema'
import { conditionOptions, type Staging } from '../../encounters/staging'
import { Setting } from './Setting'
import { AllStart, Position, Start } from './Start'

export const staging: Staging<Chase> = {
  arrival,
  Start,
  Position,
  AllStart,
  endingFor,
  Setting,
  endings: { condition: conditionOptions(CONDITIONS) },
}
