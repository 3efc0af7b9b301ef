import { app, type BrowserWindow, dialog } from 'electron'
import { Refusal } from '../../app/input/refusal'
import type { WindowName } from '../../app/ipc/channel'
import { FAULT, logError, logFile } from '../log'
import type { Desktop } from '.'

const SAVED = 'Every change that it showed is saved. Help › Open Error Log has the details.'
const TITLES = { gm: 'Motorpool’s window', player: 'The player window' }

/** Electron's own answer to a bug in the main process is a box with a stack in it. */
export function catchFaults(): void {
  let told = false
  process.on('unhandledRejection', (error) => logError('In the main process', error))
  process.on('uncaughtException', (error) => {
    logError('In the main process', error)
    if (!told) dialog.showErrorBox('Motorpool', FAULT)
    told = true
  })
}

/** Says why and leaves: a process with no window would keep every later launch out. */
export async function failToStart(error: unknown): Promise<void> {
  logError('Starting', error)
  await app.whenReady()
  const reason = error instanceof Refusal ? error.message : `${error}\n\nThe details are in ${logFile()}.`
  dialog.showErrorBox('Motorpool could not start', reason)
  app.exit(1)
}

function watchWindow({ dialogs, quitting }: Desktop, name: WindowName, window: BrowserWindow): void {
  window.webContents.on('render-process-gone', async (_event, { reason, exitCode }) => {
    if (quitting.hasBegun) return
    logError(`${TITLES[name]} stopped`, `${reason}, exit code ${exitCode}`)
    const cause = reason === 'oom' ? 'ran out of memory' : 'stopped unexpectedly'
    const answer = await dialogs.tell('warning', `${TITLES[name]} ${cause}.`, SAVED, ['Reopen', 'Close'])
    if (window.isDestroyed()) return
    if (answer === 'Reopen') window.reload()
    else window.close()
  })
}

/** The campaign is in the main process, so a window that dies only has to be loaded again. */
export function watchCrashes(desktop: Desktop): void {
  desktop.windows.on('opened', (name, window) => watchWindow(desktop, name, window))
}
