import './Field.css'
import { type ReactElement, type ReactNode, useId } from 'react'

export interface FieldLook {
  label: string
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean
  /** What the value implies, shown under the control. */
  hint?: ReactNode
  /** In pixels; or "grow", to take the rest of a row. */
  width?: number | 'grow'
  disabled?: boolean
}

interface ControlProps {
  id: string
  disabled: boolean | undefined
  'aria-invalid': boolean
  'aria-describedby': string | undefined
}

interface FieldProps extends FieldLook {
  problem?: string
  children: (control: ControlProps) => ReactNode
}

/** The label, border and message around one control. */
export function Field({ label, hideLabel, hint, width, disabled, problem, children }: FieldProps): ReactElement {
  const id = useId()
  const noteId = problem || hint ? `${id}-note` : undefined
  return (
    <div className="field" style={width === 'grow' ? { flex: '1 1 120px' } : { width }}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      <div className="field-box">
        {children({ id, disabled, 'aria-invalid': problem !== undefined, 'aria-describedby': noteId })}
      </div>
      {problem ? (
        <p id={noteId} className="field-problem" role="alert">
          {problem}
        </p>
      ) : (
        hint && (
          <p id={noteId} className="small muted">
            {hint}
          </p>
        )
      )}
    </div>
  )
}
