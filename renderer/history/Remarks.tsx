import './Change.css'
import { type ReactElement, useState } from 'react'
import type { HistoryEntry } from '../../app/campaign/history/history-query'
import { findById } from '../../app/encounter/chase'
import { useCampaign } from '../campaign/store'
import { CostDialog } from '../purse/CostDialog'
import { useMoney } from '../purse/fields'

/** The note and the cost of a repair or an upgrade. A click on the cost changes either. */
export function Remarks({ entry, otherwise }: { entry: HistoryEntry; otherwise?: string }): ReactElement {
  const { note, cost, kind } = entry
  const inWords = useMoney()
  const [editing, setEditing] = useState(false)
  const repair = useCampaign(({ repairs }) => (editing ? findById(repairs, entry.repair ?? null) : undefined))
  const unpriced = entry.repair && kind === 'upgrade' && (inWords ? 'Add a cost' : note ? 'Edit' : 'Add a note')
  const link = cost !== null && inWords ? `cost ${inWords(cost)}` : unpriced
  return (
    <div className="remarks small muted">
      {(note || otherwise) && (
        <span className="clip" title={note || undefined}>
          {note || otherwise}
        </span>
      )}
      {link && (
        <button type="button" onClick={() => setEditing(true)}>
          {link}
        </button>
      )}
      {repair && <CostDialog entry={repair} onClose={() => setEditing(false)} />}
    </div>
  )
}

export function occasionOf({ encounter }: HistoryEntry): string {
  if (!encounter) return 'Between chases'
  return `${encounter.name}, ${encounter.round === null ? 'at its end' : `round ${encounter.round}`}`
}
