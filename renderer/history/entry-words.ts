import { dotted } from '../../app/text/words'
import './Change.css'
import type { HistoryEntry } from '../../app/campaign/history/history-query'
import { figure } from '../../app/text/words'

/** The note and the cost of a repair. */
export function remarksOn({ note, cost }: HistoryEntry): string {
  return dotted(note, cost !== null && `cost ${figure(cost)}`)
}

export function occasionOf({ encounter }: HistoryEntry): string {
  if (!encounter) return 'Between chases'
  return `${encounter.name}, ${encounter.round === null ? 'at its end' : `round ${encounter.round}`}`
}
