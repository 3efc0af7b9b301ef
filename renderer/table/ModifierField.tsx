import type { ReactElement } from 'react'
import { MODIFIER, NumberField } from '../components/NumberField'
import { asTyped } from '../components/useDraft'
import { useKeys } from '../components/useKeys'

interface ModifierFieldProps {
  name?: string
  value: number
  onChange: (value: number) => void
}

/** The situation's modifier, or a DC, on an action's card; + and − change it from anywhere on the table. */
export function ModifierField({ name = 'Mod', value, onChange }: ModifierFieldProps): ReactElement {
  const step = (by: number) => (): void => onChange(Math.max(MODIFIER.min, Math.min(MODIFIER.max, value + by)))
  useKeys({ '+': step(1), '=': step(1), '-': step(-1) })
  return <NumberField label={`${name} (+ −)`} width={64} {...MODIFIER} {...asTyped(value, onChange)} />
}
