import './Toasts.css'
import { TriangleAlert, X } from 'lucide-react'
import { type ReactElement, useEffect } from 'react'
import { LinkButton } from './Button'
import { dismissToast, useMessages } from './toast'

const SHOWN_MS = 8000

/** Where toasts and announcements appear. Each dialog has its own, since a modal makes the rest of the page inert. */
export function Toasts(): ReactElement {
  const { toast, announcement } = useMessages()
  useEffect(() => {
    if (!toast) return
    const timer = setTimeout(dismissToast, toast.problem ? 2 * SHOWN_MS : SHOWN_MS)
    return () => clearTimeout(timer)
  }, [toast])
  return (
    <div className="toasts" aria-live="polite">
      {announcement && (
        <p key={`said ${announcement.id}`} className="visually-hidden">
          {announcement.text}
        </p>
      )}
      {toast && (
        <div key={toast.id} className={`toast ${toast.problem ? 'toast-problem' : ''}`}>
          {toast.problem && <TriangleAlert size={18} />}
          <p>{toast.text}</p>
          {toast.action && (
            <LinkButton
              onClick={() => {
                dismissToast()
                toast.action?.run()
              }}
            >
              {toast.action.label}
            </LinkButton>
          )}
          <LinkButton icon={X} aria-label="Dismiss" onClick={dismissToast} />
        </div>
      )}
    </div>
  )
}
