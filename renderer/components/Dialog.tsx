import './Dialog.css'
import { X } from 'lucide-react'
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import { Button } from './Button'
import { Toasts } from './Toasts'

interface DialogProps {
  title: string
  onClose: () => void
  /** Runs on Enter or the main button, once every field is valid. Without it, the main button only closes the dialog. */
  onSubmit?: () => void
  /** The words on the main button, which stands last in the foot. */
  verb?: string
  /** Greys out the main button. */
  disabled?: boolean
  /** Starts with the focus on the main button, and not in the first field. */
  focusesVerb?: boolean
  /** The words on a plain button that closes the dialog: "Cancel". */
  closeVerb?: string
  /** Other buttons for the foot. */
  actions?: ReactNode
  size?: 'normal' | 'wide' | 'full'
  children: ReactNode
}

const FIRST_CONTROL = '.dialog-body :is(input, select, textarea):enabled, [type=submit]'

/** A modal dialog, open for as long as it is rendered. Focus starts at `data-autofocus`, or else the first field. */
export function Dialog(props: DialogProps): ReactElement {
  const { title, verb, closeVerb, actions, size = 'normal', onClose, onSubmit = verb ? onClose : undefined } = props
  const ref = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useLayoutEffect(() => {
    const dialog = ref.current
    if (!dialog) return
    dialog.showModal()
    const first =
      dialog.querySelector<HTMLElement>('[data-autofocus]') ?? dialog.querySelector<HTMLElement>(FIRST_CONTROL)
    first?.focus()
    return () => dialog.close()
  }, [])
  return (
    <dialog
      ref={ref}
      className={`dialog dialog-${size}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault()
        event.stopPropagation()
        onClose()
      }}
    >
      <form
        // The submit of a dialog within a dialog does not bubble, so it is caught on its way down.
        onSubmitCapture={(event) => {
          if (event.target !== event.currentTarget) return
          event.preventDefault()
          onSubmit?.()
        }}
      >
        <div className="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <Button variant="quiet" icon={X} aria-label="Close" onClick={onClose} />
        </div>
        <div className="dialog-body stack">{props.children}</div>
        {(actions || closeVerb || verb) && (
          <div className="dialog-foot row">
            {actions}
            {closeVerb && <Button onClick={onClose}>{closeVerb}</Button>}
            {verb && (
              <Button
                type="submit"
                variant="primary"
                disabled={props.disabled}
                data-autofocus={props.focusesVerb || undefined}
              >
                {verb}
              </Button>
            )}
          </div>
        )}
      </form>
      <Toasts />
    </dialog>
  )
}
