import { type ReactElement, useState } from 'react'
import type { FieldChange } from '../../app/campaign/campaign'
import type { HistoryEntry } from '../../app/campaign/history/history-query'
import { changeInWords } from '../../app/campaign/upkeep/wear'
import { findById } from '../../app/encounter/chase'
import { fieldInWords, MOUNTED, partsOf } from '../../app/encounter/wear-fields'
import { figure, signed, valueInWords } from '../../app/text/words'
import { useCampaign } from '../campaign/store'
import { CostDialog } from '../purse/CostDialog'
import { useMoney } from '../purse/fields'
import './History.css'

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

/** What a line of a service record changed. Hit points, the usual case, are set as a sum. */
export function Change({ change }: { change: FieldChange | null }): ReactElement | null {
  if (!change) return null
  const { field, before, after } = change
  if (partsOf(field).field === MOUNTED) return <b>{changeInWords(change)}</b>
  if (field !== 'hp')
    return (
      <span className="muted">
        {fieldInWords(field)}{' '}
        <span className="nowrap">
          {valueInWords(before)} → <b>{valueInWords(after)}</b>
        </span>
      </span>
    )
  const difference = Number(after) - Number(before)
  return (
    <span className="change">
      <b className={difference < 0 ? 'tone-harm' : 'tone-hold'}>{signed(difference)}</b>{' '}
      <span>
        <span className="muted">{figure(Number(before))} →</span> <b>{figure(Number(after))}</b>{' '}
        <span className="muted">hp</span>
      </span>
    </span>
  )
}
