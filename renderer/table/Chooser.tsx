import type { ReactElement } from 'react'
import type { FieldLook } from '../components/Field'
import { type ChoiceProps, Select } from '../components/Select'
import { useKeys } from '../components/useKeys'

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
