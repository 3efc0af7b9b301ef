import { Dialogs } from './dialogs'
import { Ipc } from './ipc'
import type { Launches } from './launches'
import { Quitting } from './quitting'
import type { Settings } from './settings'
import { Windows } from './windows'

/** What the handlers are given of the machine. */
export interface Desktop {
  ipc: Ipc
  windows: Windows
  dialogs: Dialogs
  settings: Settings
  launches: Launches
  quitting: Quitting
}

export function makeDesktop(settings: Settings, launches: Launches): Desktop {
  const windows = new Windows(settings)
  const ipc = new Ipc(windows)
  const dialogs = new Dialogs(windows, settings)
  return { ipc, windows, dialogs, settings, launches, quitting: new Quitting(windows, ipc, dialogs) }
}
