import { type ReactElement, useEffect, useRef, useState } from 'react'
import type { FieldPreview, RowPreview } from '../../app/import/preview'
import { Dialog, Field, optionsOf, Select } from '../components'

interface RowDialogProps {
  row: RowPreview
  fields: FieldPreview[]
  /** The field to start in. */
  focus: string
  onApply: (cells: Record<string, string>) => void
  onClose: () => void
}

const WIDTHS: Record<string, number> = { name: 389, description: 389, weapons: 389, tags: 389, notes: 790 }
const HINTS: Record<string, string> = { weapons: 'Rifle 2d6+1, range 300; Pistol 1d8', maxSpeed: 'mph, or add a unit' }

/** One row, to correct before it is imported. What is typed is read as a cell of the file would be. */
export function RowDialog({ row, fields, focus, onApply, onClose }: RowDialogProps): ReactElement {
  const [typed, setTyped] = useState<Record<string, string>>({})
  const focused = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const control = focused.current?.querySelector<HTMLElement>('input, select, textarea')
    control?.focus()
    if (control instanceof HTMLInputElement) control.select()
  }, [])

  function controlFor({ key, label, options }: FieldPreview): ReactElement {
    const cell = row.cells[key]
    const value = typed[key] ?? cell?.text ?? ''
    const type = (text: string): void => setTyped((before) => ({ ...before, [key]: text }))
    const hint = cell?.source === 'default' && value !== '' && !(key in typed) ? 'Default' : HINTS[key]
    const look = { label, hint, width: WIDTHS[key] ?? 121 }
    if (options) return <Select {...look} value={value} options={optionsOf(options)} onChange={type} />
    const Control = key === 'notes' ? 'textarea' : 'input'
    return (
      <Field {...look}>
        {(control) => <Control {...control} value={value} onChange={(event) => type(event.target.value)} />}
      </Field>
    )
  }

  return (
    <Dialog
      title={`Row ${row.number}`}
      size="wide"
      onClose={onClose}
      onSubmit={() => {
        onApply(typed)
        onClose()
      }}
      verb="Apply"
      closeVerb="Cancel"
    >
      {row.notes.length > 0 && (
        <div>
          {[...new Set(row.notes)].map((note) => (
            <p key={note} className="tone-spin">
              {note}
            </p>
          ))}
        </div>
      )}
      <div className="fields">
        {fields
          .filter(({ key }) => key !== 'id')
          .map((field) => (
            <div key={field.key} ref={field.key === focus ? focused : undefined}>
              {controlFor(field)}
            </div>
          ))}
      </div>
    </Dialog>
  )
}
