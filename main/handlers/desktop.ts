import { nativeTheme } from 'electron'
import type { Theme } from '../../app/ipc/desktop'
import type { Desktop } from '../desktop'
import { logError } from '../log'

/** Pages follow through `prefers-color-scheme`. */
export function setTheme({ settings, ipc }: Desktop, theme: Theme): void {
  nativeTheme.themeSource = theme
  settings.set('theme', theme)
  ipc.push('theme:changed', theme)
}

export function showPlayerWindow({ windows }: Desktop, shown: boolean): void {
  if (shown) windows.show('player')
  else windows.get('player')?.close()
}

export function serveDesktop(desktop: Desktop): void {
  const { ipc, settings, windows } = desktop
  nativeTheme.themeSource = settings.get('theme')
  ipc.handle('theme:read', () => settings.get('theme'))
  ipc.handle('theme:set', (theme) => setTheme(desktop, theme))

  ipc.handle('player-window:show', (shown) => showPlayerWindow(desktop, shown))
  ipc.handle('player-window:is-shown', () => windows.get('player') !== undefined)
  windows.on('opened', (name) => name === 'player' && ipc.push('player-window:shown', true))
  windows.on('closed', (name) => name === 'player' && ipc.push('player-window:shown', false))

  ipc.handle('log:error', (report) => logError('In the window', report))
}
