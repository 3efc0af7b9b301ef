import { Refusal } from '../app/input/refusal'
import { call, onPush } from './bridge'
import { untilWaiting } from './campaign/edit'
import { commitDrafts } from './components'

/** Writes a bug to the error log. A Refusal is no bug. */
export function logBug(error: unknown): void {
  if (error instanceof Refusal) return
  const report = error instanceof Error ? (error.stack ?? error.message) : String(error)
  call('log:error', report.slice(0, 20_000)).catch(console.error)
}

/** The duties of the game master's window to the main process. */
export function watchLifecycle(): void {
  onPush('window:commit', async () => {
    // Typing that has to wait for the disk has reached the main process, which asks what to do about it.
    await Promise.race([commitDrafts(), untilWaiting(true)])
    await call('window:committed')
  })
  addEventListener('error', (event) => logBug(event.error ?? event.message))
  addEventListener('unhandledrejection', (event) => logBug(event.reason))
}
