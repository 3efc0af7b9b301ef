import './Dialog.css'
import { X } from 'lucide-react'
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import { Button } from './Button'
import { Toasts } from './Toasts'

interface DialogProps {
  title: string
  onClose: () => void
  /** Runs on Enter or a `type="submit"` button, once every field is valid. */
  onSubmit?: () => void
  /** Buttons for the foot. */
  actions?: ReactNode
  size?: 'normal' | 'wide' | 'full'
  children: ReactNode
}

const FIRST_CONTROL = '.dialog-body :is(input, select, textarea):enabled, [type=submit]'

/** A modal dialog, open for as long as it is rendered. Focus starts at `data-autofocus`, or else the first field. */
export function Dialog({ title, onClose, onSubmit, actions, size = 'normal', children }: DialogProps): ReactElement {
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
        <div className="dialog-body stack">{children}</div>
        {actions && <div className="dialog-foot row">{actions}</div>}
      </form>
      <Toasts />
    </dialog>
  )
}
