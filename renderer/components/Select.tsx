import { ChevronDown } from 'lucide-react'
import type { ReactElement } from 'react'
import { capitalised, spelledOut } from '../../app/text/words'
import { Field, type FieldLook } from './Field'

export interface Option<T> {
  value: T
  label: string
  disabled?: boolean
}

export interface ChoiceProps<T> {
  label: string
  value: T
  options: readonly Option<T>[]
  onChange: (value: T) => void
  disabled?: boolean
}

/** Options for a list of names: "very-rough" is labelled "Very rough". */
export function optionsOf<T extends string>(values: readonly T[]): Option<T>[] {
  return values.map((value) => ({ value, label: capitalised(spelledOut(value)) }))
}

export function optionsNamed(things: readonly { id: string; name: string }[]): Option<string>[] {
  return things.map(({ id, name }) => ({ value: id, label: name }))
}

export function Select<T extends string | number>({
  value,
  options,
  onChange,
  ...look
}: ChoiceProps<T> & FieldLook): ReactElement {
  return (
    <Field {...look}>
      {(control) => (
        <>
          <select
            {...control}
            value={value}
            onChange={(event) => {
              const chosen = options[event.target.selectedIndex]
              if (chosen) onChange(chosen.value)
            }}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value} disabled={option.disabled}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown className="field-chevron" size={16} />
        </>
      )}
    </Field>
  )
}
