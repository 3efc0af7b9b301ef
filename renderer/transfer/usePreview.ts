import { useEffect, useState } from 'react'
import type { Choices } from '../../app/import/choices'
import type { GridPreview } from '../../app/import/preview'
import { call } from '../bridge'
import { toastProblem } from '../components/toast'

export type ChangeChoices = (change: (choices: Choices) => Choices) => void

interface Preview {
  choices: Choices[]
  grids: GridPreview[]
  /** Whether `grids` lag behind `choices`. */
  busy: boolean
  choose(grid: number, change: (choices: Choices) => Choices): void
}

/** The user's choices, and what the import would do under them. */
export function usePreview(first: GridPreview[]): Preview {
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
