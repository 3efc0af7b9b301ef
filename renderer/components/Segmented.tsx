import './Segmented.css'
import { type ReactElement, useId } from 'react'
import type { ChoiceProps } from './Select'

/** A few choices side by side. The label is for screen readers. */
export function Segmented<T extends string | number>(props: ChoiceProps<T>): ReactElement {
  const name = useId()
  return (
    <div className="segmented" role="radiogroup" aria-label={props.label}>
      {props.options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === props.value}
            disabled={props.disabled || option.disabled}
            onChange={() => props.onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  )
}
