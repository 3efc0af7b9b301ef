import './Garage.css'
import { type ReactElement, useState } from 'react'
import { SILHOUETTES, type Vehicle } from '../../app/encounter/cast'
import { capitalised, spelledOut } from '../../app/text/words'
import { Dialog, Silhouette } from '../components'

interface SilhouettePickerProps {
  value: Vehicle['silhouette']
  colour: Vehicle['colour']
  onChange: (silhouette: Vehicle['silhouette']) => void
}

function labelOf(name: string): string {
  return name === 'atv' ? 'ATV' : capitalised(spelledOut(name))
}

export function SilhouettePicker({ value, colour, onChange }: SilhouettePickerProps): ReactElement {
  const [open, setOpen] = useState(false)
  return (
    <>
      <button type="button" className="silhouette-choice" onClick={() => setOpen(true)}>
        <Silhouette name={value} colour={colour} width={96} tint="route" />
        <span>Silhouette: {labelOf(value)}</span>
      </button>
      {open && (
        <Dialog title="Choose a silhouette" size="wide" onClose={() => setOpen(false)}>
          <div className="silhouette-choices">
            {SILHOUETTES.map((name) => (
              <button
                key={name}
                type="button"
                className="silhouette-choice"
                aria-pressed={name === value}
                data-autofocus={name === value || undefined}
                onClick={() => {
                  setOpen(false)
                  onChange(name)
                }}
              >
                <Silhouette name={name} width={96} tint={name === value ? 'route' : 'plain'} />
                {labelOf(name)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  )
}
