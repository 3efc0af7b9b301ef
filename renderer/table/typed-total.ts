import { impossibility } from '../../app/dice/answers'
import type { Roll } from '../../app/dice/port'

/** What a typed die says: its total, null to have it rolled, or why it cannot be. Several dice may be typed as "3+5+6". */
export function readTotal(roll: Roll, text: string): { total: number | null } | { fault: string } {
  if (text.trim() === '') return { total: null }
  if (!/^\s*\d{1,7}(\s*\+\s*\d{1,7})*\s*$/.test(text)) return { fault: 'Type the number that the dice show.' }
  const total = text.split('+').reduce((sum, part) => sum + Number(part), 0)
  const fault = impossibility(roll, total)
  return fault ? { fault } : { total }
}
