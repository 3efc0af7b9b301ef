import type { Desktop } from '../desktop'
import { serveDesktop } from './desktop'

/** Answers every call in app/ipc, one file an area. */
export function serve(desktop: Desktop): void {
  serveDesktop(desktop)
}
