import type { ReactElement } from 'react'
import { MOST_ROUNDS, type Setup, tacticsFor } from '../../app/analysis/setup'
import { SIDES } from '../../app/encounter/cast'
import { LIMITS } from '../../app/input/limits'
import { useSystem } from '../campaign/store'
import { NumberField, OptionalNumberField } from '../components/NumberField'
import { Select } from '../components/Select'

interface SetupFieldsProps {
  setup: Setup
  onChange(part: keyof Setup, key: string, value: string | number | null): void
}

export function SetupFields({ setup, onChange }: SetupFieldsProps): ReactElement {
  const system = useSystem()
  const { choices, distances } = system.tactics
  return (
    <>
      {SIDES.map((side) => (
        <Select
          key={side}
          label={side === 'quarry' ? 'Quarry’s tactic' : 'Pursuers’ tactic'}
          hint={choices[setup.tactics[side]]?.summary}
          width={240}
          value={setup.tactics[side]}
          options={tacticsFor(system, side).map(([value, { name }]) => ({ value, label: name }))}
          onChange={(tactic) => onChange('tactics', side, tactic)}
        />
      ))}
      {Object.entries(distances).map(([key, { label, hint, least }]) => (
        <OptionalNumberField
          key={key}
          label={label}
          hint={hint}
          width={240}
          unit="ft"
          placeholder="None"
          min={least}
          max={LIMITS.feet}
          value={setup.ending[key] ?? undefined}
          onCommit={(distance) => onChange('ending', key, distance ?? null)}
        />
      ))}
      <NumberField
        label="Most rounds"
        width={124}
        min={1}
        max={MOST_ROUNDS}
        value={setup.ending.rounds}
        onCommit={(rounds) => onChange('ending', 'rounds', rounds)}
      />
    </>
  )
}
