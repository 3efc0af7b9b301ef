import type { ReactElement } from 'react'
import { diceNotation } from '../../app/dice/notation'
import type { Weapon } from '../../app/encounter/cast'
import { faultsOf } from '../../app/input/parse'
import {
  asTyped,
  type ChoiceProps,
  type FieldLook,
  MODIFIER,
  NumberField,
  Select,
  TextField,
  useKeys,
} from '../components'

/** A choice on an action's card, with a key that steps through its options from anywhere on the table. */
export function Chooser<T extends string | number>(
  props: ChoiceProps<T> & FieldLook & { shortcut: string },
): ReactElement {
  const { shortcut, label, options, value, onChange, disabled } = props
  const step = (by: number) => (): void => {
    const open = options.filter((option) => !option.disabled)
    const next = open.at((open.findIndex((option) => option.value === value) + by) % open.length)
    if (next && !disabled) onChange(next.value)
  }
  useKeys({ [shortcut]: step(1), [`Shift+${shortcut}`]: step(-1) })
  return <Select width="grow" {...props} label={`${label} (${shortcut.toUpperCase()})`} />
}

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

export function faultInDamage(damage: string): string | undefined {
  const [fault] = faultsOf(diceNotation, damage).values()
  return fault && `Damage ${fault}`
}

/** The dice of a weapon that is made up on an attack's card. */
export function DamageField<W extends Weapon>(props: { weapon: W; onChange: (weapon: W) => void }): ReactElement {
  const change = (damage: string): void => props.onChange({ ...props.weapon, damage })
  return <TextField label="Damage" width={120} validate={faultInDamage} {...asTyped(props.weapon.damage, change)} />
}
