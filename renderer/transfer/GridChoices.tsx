import type { ReactElement } from 'react'
import { SPEED_UNITS, type SpeedUnit, type UsualUnit, unitName } from '../../app/cells/speed'
import type { Choices, RowAction } from '../../app/import/choices'
import type { GridPreview } from '../../app/import/preview'
import { capitalised } from '../../app/text/words'
import { type Option, Select } from '../components'
import { decodeAs } from './transfer'
import type { ChangeChoices } from './useImportPlan'

interface GridChoicesProps {
  encoding: string | null
  grids: GridPreview[]
  index: number
  choices: Choices
  onGrid: (index: number) => void
  onChange: ChangeChoices
}

const FOR_CHANGED: Option<RowAction | 'each'>[] = [
  { value: 'each', label: 'As each row says' },
  { value: 'update', label: 'Update them all' },
  { value: 'add', label: 'Copy them all' },
  { value: 'skip', label: 'Skip them all' },
]

const ENCODINGS =
  'UTF-8 UTF-16LE Windows-1252 Windows-1250 Windows-1251 Windows-1253 Windows-1254 Macintosh Shift_JIS GB18030 Big5 EUC-KR'

function withoutActions(rows: Choices['rows'] = {}): Choices['rows'] {
  // A row that was left out on purpose stays out.
  const kept = Object.entries(rows).map(([row, one]) => [row, one.action === 'skip' ? one : { cells: one.cells }])
  return Object.fromEntries(kept)
}

/** What holds for a whole grid. */
export function GridChoices(props: GridChoicesProps): ReactElement | null {
  const { encoding, grids, index, choices, onGrid, onChange } = props
  const grid = grids[index]
  if (!grid) return null
  const kinds: Option<NonNullable<Choices['kind']>>[] = [
    { value: 'vehicles', label: 'Vehicles', disabled: grid.fixed && grid.kind !== 'vehicles' },
    { value: 'people', label: 'People', disabled: grid.fixed && grid.kind !== 'people' },
    ...(grids.length > 1 ? [{ value: 'nothing' as const, label: 'Leave out' }] : []),
  ]
  return (
    <div className="fields">
      {grids.length > 1 && (
        <Select
          label={`List (${index + 1} of ${grids.length})`}
          width={220}
          value={index}
          options={grids.map(({ title, kind }, value) => ({ value, label: title || capitalised(kind) }))}
          onChange={onGrid}
        />
      )}
      <Select
        label="Import as"
        width={140}
        value={choices.kind ?? (grid.leftOut ? 'nothing' : grid.kind)}
        options={kinds}
        onChange={(kind) =>
          onChange((before) => (kind === 'nothing' || kind === grid.kind ? { ...before, kind } : { kind }))
        }
      />
      {!grid.leftOut && !grid.questions.some(({ field }) => field === 'maxSpeed') && grid.speedUnit && (
        <SpeedUnitField
          unit={choices.speedUnit ?? grid.speedUnit.unit}
          from={grid.speedUnit.from}
          onChange={onChange}
        />
      )}
      {encoding !== null && (
        <Select
          label="Encoding"
          width={150}
          value={encoding}
          options={[...new Set(['', ...ENCODINGS.split(' '), encoding])].map((value) => ({
            value,
            label: value || 'As detected',
          }))}
          onChange={decodeAs}
        />
      )}
      {grid.counts.changed > 0 && (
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

interface SpeedUnitFieldProps {
  /** Null while the unit is in question. */
  unit: SpeedUnit | null
  from?: UsualUnit['from']
  onChange: ChangeChoices
}

const UNITS: Option<SpeedUnit | ''>[] = SPEED_UNITS.map((value) => ({ value, label: unitName(value) }))

export function SpeedUnitField({ unit, from, onChange }: SpeedUnitFieldProps): ReactElement {
  return (
    <Select
      label={from === 'file' ? 'Speed unit, from the file' : 'Speed unit, where a cell has none'}
      width={220}
      value={unit ?? ''}
      options={unit ? UNITS : [{ value: '', label: 'Choose…', disabled: true }, ...UNITS]}
      onChange={(speedUnit) => speedUnit && onChange((choices) => ({ ...choices, speedUnit, insist: true }))}
    />
  )
}
