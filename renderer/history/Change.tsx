import './Change.css'
import type { ReactElement } from 'react'
import type { FieldChange } from '../../app/campaign/campaign'
import { changeInWords } from '../../app/campaign/upkeep/wear'
import { fieldInWords, MOUNTED, partsOf } from '../../app/encounter/wear-fields'
import { figure, signed, valueInWords } from '../../app/text/words'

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
