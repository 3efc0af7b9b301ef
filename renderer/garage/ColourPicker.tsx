import './Garage.css'
import { type ReactElement, useId } from 'react'

/** Light enough for a silhouette's black lines to show on them, on screen and on paper. */
const PAINTS = {
  Red: '#d9483b',
  Orange: '#ee8a2f',
  Yellow: '#f2cf3f',
  Green: '#5aa558',
  Teal: '#3db3ae',
  Blue: '#4a8fd9',
  Purple: '#9a6fd0',
  Brown: '#a87c52',
  Grey: '#7d868c',
}

interface ColourPickerProps {
  value: string | null
  onChange: (colour: string | null) => void
}

export function ColourPicker({ value, onChange }: ColourPickerProps): ReactElement {
  const group = useId()
  const paints = Object.entries(PAINTS)
  const own = value !== null && !paints.some(([, paint]) => paint === value) ? [[value, value] as const] : []
  return (
    <fieldset className="colour-picker">
      <legend className="small muted">Colour</legend>
      {[['No colour', null] as const, ...paints, ...own].map(([name, paint]) => (
        <input
          key={name}
          type="radio"
          name={group}
          aria-label={name}
          title={name}
          style={paint ? { background: paint } : undefined}
          checked={paint === value}
          onChange={() => onChange(paint)}
        />
      ))}
    </fieldset>
  )
}
