import { findById } from '../../encounter/chase'
import type { Campaign, FieldChange } from '../campaign'

/** What one encounter or repair did to a record's hit points. */
export interface HitPointChange {
  sequence: number
  date: string
  /** The encounter's name, or the repair's cause. */
  label: string
  encounter: string | null
  before: number
  after: number
}

/** Oldest first. It needs campaign.json alone. */
export function hitPointsOverTime({ closed, repairs }: Campaign, recordId: string): HitPointChange[] {
  const encounters = closed.flatMap(({ id, sequence, date, name, outcomes }) =>
    hpIn(findById(outcomes, recordId)?.changes ?? []).map((hp) => ({
      sequence,
      date,
      label: name,
      encounter: id,
      ...hp,
    })),
  )
  const between = repairs.flatMap(({ subject, sequence, date, cause, changes }) =>
    hpIn(subject === recordId ? changes : []).map((hp) => ({ sequence, date, label: cause, encounter: null, ...hp })),
  )
  return [...encounters, ...between].sort((one, other) => one.sequence - other.sequence)
}

function hpIn(changes: readonly FieldChange[]): { before: number; after: number }[] {
  return changes
    .filter(({ field }) => field === 'hp')
    .map(({ before, after }) => ({ before: Number(before), after: Number(after) }))
}
