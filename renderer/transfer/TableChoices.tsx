import type { ReactElement } from 'react'
import type { Action, Choices } from '../../app/import/choices'
import type { TablePreview } from '../../app/import/preview'
import { capitalised } from '../../app/text/words'
import { type Option, Select } from '../components/Select'
import { SpeedUnitField } from './SpeedUnitField'

interface TableChoicesProps {
  tables: TablePreview[]
  index: number
  choices: Choices
  onTable: (index: number) => void
  onChange: (change: (choices: Choices) => Choices) => void
}

const FOR_CHANGED: Option<Action | 'each'>[] = [
  { value: 'each', label: 'As each row says' },
  { value: 'update', label: 'Update them all' },
  { value: 'add', label: 'Copy them all' },
  { value: 'skip', label: 'Skip them all' },
]

function withoutActions(rows: Choices['rows'] = {}): Choices['rows'] {
  // A row that was left out on purpose stays out.
  const kept = Object.entries(rows).map(([row, one]) => [row, one.action === 'skip' ? one : { cells: one.cells }])
  return Object.fromEntries(kept)
}

/** What holds for a whole table. */
export function TableChoices({ tables, index, choices, onTable, onChange }: TableChoicesProps): ReactElement | null {
  const table = tables[index]
  if (!table) return null
  const kinds: Option<NonNullable<Choices['kind']>>[] = [
    { value: 'vehicles', label: 'Vehicles', disabled: table.fixed && table.kind !== 'vehicles' },
    { value: 'people', label: 'People', disabled: table.fixed && table.kind !== 'people' },
    ...(tables.length > 1 ? [{ value: 'nothing' as const, label: 'Leave out' }] : []),
  ]
  return (
    <div className="fields">
      {tables.length > 1 && (
        <Select
          label={`Table (${index + 1} of ${tables.length})`}
          width={220}
          value={index}
          options={tables.map(({ title, kind }, value) => ({ value, label: title || capitalised(kind) }))}
          onChange={onTable}
        />
      )}
      <Select
        label="Import as"
        width={140}
        value={choices.kind ?? table.kind}
        options={kinds}
        onChange={(kind) =>
          onChange((before) => (kind === 'nothing' || kind === table.kind ? { ...before, kind } : { kind }))
        }
      />
      {!table.leftOut && !table.questions.some(({ field }) => field === 'maxSpeed') && table.speedUnit && (
        <SpeedUnitField
          unit={choices.speedUnit ?? table.speedUnit.unit}
          from={table.speedUnit.from}
          onChange={onChange}
        />
      )}
      {table.counts.changed > 0 && (
        <Select
          label="Changed records"
          width={180}
          value={choices.changed ?? 'each'}
          options={FOR_CHANGED}
          onChange={(action) =>
            onChange((before) => ({
              ...before,
              changed: action === 'each' ? undefined : action,
              rows: withoutActions(before.rows),
            }))
          }
        />
      )}
    </div>
  )
}
