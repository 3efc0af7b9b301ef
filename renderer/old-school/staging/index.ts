import { arrival } from '../../../app/old-school/arrival'
import { CONDITIONS } from '../../../app/old-school/rules/condition'
import type { Chase } from '../../../app/old-school/schema'
import { conditionOptions, type Staging } from '../../encounters/staging'
import { Setting } from './Setting'
import { Start } from './Start'

export const staging: Staging<Chase> = { arrival, Start, Setting, endings: { condition: conditionOptions(CONDITIONS) } }
