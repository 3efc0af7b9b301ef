import { Refusal } from '../app/refusal'
import { call, onPush } from './bridge'

/** Fields commit when they lose the focus. */
function commitFocusedField(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLElement)) return
  // In a window that is not in front, blur() fires no event.
  if (document.hasFocus()) field.blur()
  else field.dispatchEvent(new FocusEvent('focusout', { bubbles: true }))
}

function logBug(error: unknown): void {
  if (error instanceof Refusal) return
  const report = error instanceof Error ? (error.stack ?? error.message) : String(error)
  call('log:error', report.slice(0, 20_000)).catch(console.error)
}

/** The duties of the game master's window to the main process. */
export function watchLifecycle(): void {
  onPush('window:commit', () => {
    commitFocusedField()
    // Calls arrive in order, so once React has had its turn the field's own call is ahead of this one.
    setTimeout(() => call('window:committed'))
  })
  addEventListener('error', (event) => logBug(event.error ?? event.message))
  addEventListener('unhandledrejection', (event) => logBug(event.reason))
}
