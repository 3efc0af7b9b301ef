import { useEffect, useState } from 'react'
import type { Choices, RowFilter } from '../../app/import/choices'
import type { GridPreview, RowPreview } from '../../app/import/preview'
import { call } from '../bridge'
import { toastProblem } from '../components'

export type ChangeChoices = (change: (choices: Choices) => Choices) => void

interface ImportPlan {
  choices: Choices[]
  grids: GridPreview[]
  /** Whether `grids` lag behind `choices`. */
  busy: boolean
  choose(grid: number, change: (choices: Choices) => Choices): void
}

/** The user's choices, and what the import would do under them. */
export function useImportPlan(first: GridPreview[]): ImportPlan {
  const [choices, setChoices] = useState(() => first.map((): Choices => ({})))
  const [planned, setPlanned] = useState({ choices, grids: first })
  const [asking, setAsking] = useState(false)
  const busy = planned.choices !== choices

  // One plan at a time: choices made meanwhile go together into the next.
  useEffect(() => {
    if (!busy || asking) return
    setAsking(true)
    void call('import:plan', choices)
      .catch(toastProblem)
      .then((grids) => {
        setPlanned((before) => ({ choices, grids: grids ?? before.grids }))
        setAsking(false)
      })
  }, [busy, asking, choices])

  return {
    choices,
    grids: planned.grids,
    busy,
    choose: (grid, change) => setChoices((all) => all.map((one, index) => (index === grid ? change(one) : one))),
  }
}

/** Gives a column to a field, or to none. Every other column keeps the field that it shows. */
export function withColumn(
  choices: Choices,
  { fields, questions }: GridPreview,
  column: number,
  key: string | null,
): Choices {
  const columns = { ...choices.columns }
  for (const field of fields) {
    const had = columns[field.key] ?? field.columns
    const others = had.filter((one) => one !== column)
    const isOpen = questions.some((question) => question.field === field.key) && !had.includes(column)
    if (field.key === key) columns[key] = field.joins ? [...others, column] : [column]
    else if (!isOpen) columns[field.key] = others
  }
  return { ...choices, columns }
}

const PAGE = 50

/** The rows around `position`, fetched again for each new `preview`. Until they come, the last ones stay. */
export function useRows(
  grid: number,
  preview: GridPreview,
  filter: RowFilter,
  position: number,
): (position: number) => RowPreview | undefined {
  const from = Math.max(0, Math.floor(position / PAGE) - 1) * PAGE
  const [held, setHeld] = useState<{ from: number; rows: RowPreview[] }>({ from, rows: [] })
  useEffect(() => {
    let wanted = true
    const to = Math.min(from + 3 * PAGE, preview.counts[filter])
    call('import:rows', { grid, filter, from, to }).then((rows) => wanted && setHeld({ from, rows }), toastProblem)
    return () => {
      wanted = false
    }
  }, [grid, preview, filter, from])
  return (at) => held.rows[at - held.from]
}
