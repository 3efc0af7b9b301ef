import type { ReactElement } from 'react'
import { SPEED_UNITS, type SpeedUnit, type UsualUnit, unitName } from '../../app/cells/speed'
import { type Option, Select } from '../components/Select'
import type { ChangeChoices } from './usePreview'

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
