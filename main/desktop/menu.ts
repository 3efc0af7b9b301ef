import { app, type MenuItemConstructorOptions as Item, Menu } from 'electron'
import { type MenuCommand, menuCommandSchema } from '../../app/ipc/desktop'
import type { Desktop } from '.'
import { openErrorLog, showAbout } from './help'
import type { Theme } from './settings'

const IS_MAC = process.platform === 'darwin'
const LINE: Item = { type: 'separator' }

function command({ ipc, windows }: Desktop, id: MenuCommand, label: string, accelerator?: string): Item {
  // The player window shares the menus, but a key pressed there must change nothing.
  const click: Item['click'] = (_item, from) => {
    if (!from || from === windows.get('gm')) ipc.push('menu:command', id)
  }
  return { id, label, accelerator, click }
}

function fileMenu(desktop: Desktop): Item[] {
  const recents = desktop.settings.get('recents').map(({ folder, name }) => ({
    // A lone ampersand would mark the next letter as a key.
    label: name.replaceAll('&', '&&'),
    click: () => desktop.launches.open(folder),
  }))
  return [
    command(desktop, 'new-campaign', 'New Campaign…', 'CmdOrCtrl+Shift+N'),
    command(desktop, 'open-campaign', 'Open Campaign…', 'CmdOrCtrl+O'),
    { label: 'Open Recent', enabled: recents.length > 0, submenu: recents },
    command(desktop, 'close-campaign', 'Close Campaign'),
    LINE,
    command(desktop, 'import', 'Import…', 'CmdOrCtrl+I'),
    command(desktop, 'export', 'Export…', 'CmdOrCtrl+E'),
    command(desktop, 'go-backups', 'Backups'),
    LINE,
    command(desktop, 'print', 'Print…', 'CmdOrCtrl+P'),
    LINE,
    { role: IS_MAC ? 'close' : 'quit' },
  ]
}

const TEXT_ITEMS: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]

function editMenu(desktop: Desktop): Item[] {
  return [
    command(desktop, 'undo', 'Undo', 'CmdOrCtrl+Z'),
    command(desktop, 'redo', 'Redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
    LINE,
    ...TEXT_ITEMS,
    LINE,
    command(desktop, 'find', 'Find', 'CmdOrCtrl+F'),
  ]
}

function viewMenu(desktop: Desktop): Item[] {
  const { settings, windows } = desktop
  const theme = (value: Theme, label: string): Item => ({
    label,
    type: 'radio',
    checked: settings.get('theme') === value,
    click: () => settings.set('theme', value),
  })
  return [
    command(desktop, 'go-garage', 'Garage', 'CmdOrCtrl+1'),
    command(desktop, 'go-people', 'People', 'CmdOrCtrl+2'),
    command(desktop, 'go-crews', 'Crews', 'CmdOrCtrl+3'),
    command(desktop, 'go-encounters', 'Encounters', 'CmdOrCtrl+4'),
    command(desktop, 'go-history', 'History', 'CmdOrCtrl+5'),
    command(desktop, 'go-print', 'Print', 'CmdOrCtrl+6'),
    command(desktop, 'go-house-rules', 'House Rules', 'CmdOrCtrl+7'),
    LINE,
    {
      label: 'Player Window',
      type: 'checkbox',
      accelerator: 'CmdOrCtrl+Shift+P',
      checked: windows.get('player') !== undefined,
      click: () => (windows.get('player') ? windows.get('player')?.close() : windows.show('player')),
    },
    { label: 'Theme', submenu: [theme('system', 'Follow the System'), theme('light', 'Light'), theme('dark', 'Dark')] },
    LINE,
    // The role's own key is Ctrl and +, which on most keyboards needs Shift too.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
    ...(app.isPackaged ? [] : [LINE, { role: 'toggleDevTools' } satisfies Item]),
  ]
}

function template(desktop: Desktop): Item[] {
  const about: Item = { label: 'About Motorpool', click: () => showAbout(desktop.dialogs) }
  const help: Item[] = [
    command(desktop, 'shortcuts', 'Keyboard Shortcuts', 'F1'),
    { label: 'Open Error Log', click: () => openErrorLog(desktop.dialogs) },
  ]
  const menus: Item[] = [
    { label: '&File', submenu: fileMenu(desktop) },
    { label: '&Edit', submenu: editMenu(desktop) },
    { label: '&View', submenu: viewMenu(desktop) },
  ]
  if (!IS_MAC) return [...menus, { label: '&Help', submenu: [...help, LINE, about] }]
  const application: Item[] = [about, LINE, { role: 'hide' }, { role: 'hideOthers' }, LINE, { role: 'quit' }]
  return [{ label: app.name, submenu: application }, ...menus, { role: 'windowMenu' }, { role: 'help', submenu: help }]
}

/** Keeps the native menus current. A command is greyed out unless the screen that is showing offers it. */
export function showMenus(desktop: Desktop): void {
  let offered: MenuCommand[] = []
  const enableOffered = (): void => {
    for (const id of menuCommandSchema.options) {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id)
      if (item) item.enabled = offered.includes(id)
    }
  }
  const rebuild = (): void => {
    Menu.setApplicationMenu(Menu.buildFromTemplate(template(desktop)))
    enableOffered()
  }
  rebuild()
  desktop.ipc.handle('menu:offer', (commands) => {
    offered = commands
    enableOffered()
  })
  desktop.settings.on('recents', rebuild).on('theme', rebuild)
  desktop.windows.on('opened', (name, window) => {
    if (name === 'player') {
      rebuild()
      window.on('closed', rebuild)
    }
    window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
      if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? TEXT_ITEMS : [{ role: 'copy' }]).popup()
    })
  })
}
