import type { Rulebook } from '../../rulebook/rulebook'
import { chaseRules } from './chase'
import { combatRules } from './combat'
import { ownRules } from './own'

export const rulebook: Rulebook = {
  summary:
    'A chase decided by initiative, evasion and a single block. Nothing is measured, and only people have hit points.',
  rules: [...combatRules, ...chaseRules, ...ownRules],
}
