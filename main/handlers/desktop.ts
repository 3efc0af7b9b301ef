import { clipboard, nativeTheme } from 'electron'
import type { Desktop } from '../desktop'
import { logError } from '../log'

export function serveDesktop({ ipc, settings, windows }: Desktop): void {
  // Pages follow the theme through `prefers-color-scheme`.
  nativeTheme.themeSource = settings.get('theme')
  settings.on('theme', () => {
    nativeTheme.themeSource = settings.get('theme')
  })

  ipc.handle('player-window:show', (shown) => (shown ? windows.show('player') : windows.get('player')?.close()))
  ipc.handle('player-window:is-shown', () => windows.get('player') !== undefined)
  windows.on('opened', (name) => name === 'player' && ipc.push('player-window:shown', true))
  windows.on('closed', (name) => name === 'player' && ipc.push('player-window:shown', false))

  ipc.handle('clipboard:write', (text) => clipboard.writeText(text))
  ipc.handle('log:error', (report) => logError('In the window', report))
}
