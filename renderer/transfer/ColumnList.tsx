import { type ReactElement, useState } from 'react'
import type { Choices } from '../../app/import/choices'
import type { GridPreview } from '../../app/import/preview'
import { Select } from '../components'
import type { ChangeChoices } from './useImportPlan'
import { withColumn } from './useImportPlan'

interface ColumnListProps {
  grid: GridPreview
  choices: Choices
  onChange: ChangeChoices
}

/** Which column of the file became which field. */
export function ColumnList({ grid, choices, onChange }: ColumnListProps): ReactElement {
  const options = [{ value: '', label: 'Not used' }, ...grid.fields.map(({ key, label }) => ({ value: key, label }))]
  const fieldOf = (column: number): string =>
    grid.fields.find(({ key, columns }) => (choices.columns?.[key] ?? columns).includes(column))?.key ?? ''
  // Those that matter come first, and then stay where they are.
  const [order] = useState(() => {
    const rank = (column: number): number => (fieldOf(column) ? 0 : grid.columns[column]?.remark ? 1 : 2)
    return [...grid.columns.entries()].sort(([a], [b]) => rank(a) - rank(b))
  })
  return (
    <section className="import-columns" aria-label="Columns">
      <h3 className="eyebrow">Column → field</h3>
      <ul>
        {order.map(([column, { header, sample }]) => {
          const field = fieldOf(column)
          const { columns = [], conversions = [] } = grid.fields.find(({ key }) => key === field) ?? {}
          const remark = grid.columns[column]?.remark
          return (
            <li key={column} data-used={field !== ''}>
              <div>
                <p className="import-header clip" title={header}>
                  {header}
                </p>
                <p className="clip small muted">{sample}</p>
              </div>
              <Select
                label={`Field for ${header}`}
                hideLabel
                value={field}
                options={options}
                onChange={(key) => onChange((before) => withColumn(before, grid, column, key || null))}
              />
              {columns.at(-1) === column && conversions.length > 0 && (
                <p className="small tone-route">{conversions.join('; ')}</p>
              )}
              {remark && <p className="small tone-spin">Not used: {remark}.</p>}
            </li>
          )
        })}
      </ul>
    </section>
  )
}
