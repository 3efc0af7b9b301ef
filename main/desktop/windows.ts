import { EventEmitter } from 'node:events'
import { app, BrowserWindow, nativeTheme, type Rectangle, screen } from 'electron'
import type { WindowName } from '../../app/ipc/channel'
import { builtFile, resourceFile } from '../files'
import { PAGES } from './pages'
import { placeOnScreen } from './placement'
import type { Settings } from './settings'

const KINDS = {
  gm: { title: 'Motorpool', size: { width: 1366, height: 800 } },
  player: { title: 'Motorpool: player window', size: { width: 1280, height: 720 } },
}

/** The pages' background, so that a window does not flash white before it is painted. */
const GROUND = { light: '#F4F0E6', dark: '#14181B' }

/** The game master's window and the player window, each of which comes back where it was left. */
export class Windows extends EventEmitter<{ opened: [WindowName, BrowserWindow]; closed: [WindowName] }> {
  readonly #settings: Settings
  readonly #open = new Map<WindowName, BrowserWindow>()

  constructor(settings: Settings) {
    super()
    this.#settings = settings
  }

  get(name: WindowName): BrowserWindow | undefined {
    const window = this.#open.get(name)
    return window?.isDestroyed() ? undefined : window
  }

  /** Opens the window, or brings it to the front. */
  show(name: WindowName): void {
    const window = this.get(name)
    if (!window) this.#create(name)
    else if (window.isMinimized()) window.restore()
    else window.show()
  }

  #create(name: WindowName): void {
    const place = this.#settings.get('places')[name]
    const window = new BrowserWindow({
      ...this.#boundsFor(name),
      minWidth: 800,
      minHeight: 500,
      title: KINDS[name].title,
      // Elsewhere the icon belongs to the program and not to its windows.
      ...(process.platform === 'linux' && { icon: resourceFile('icons', '128x128.png') }),
      backgroundColor: nativeTheme.shouldUseDarkColors ? GROUND.dark : GROUND.light,
      // With no display, drawing a menu bar crashes Electron, and only a framed window draws one.
      frame: app.commandLine.getSwitchValue('ozone-platform') !== 'headless',
      autoHideMenuBar: name === 'player',
      webPreferences: {
        preload: builtFile('preload', 'index.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        // The spell checker would download dictionaries.
        spellcheck: false,
      },
    })
    if (place?.maximized) window.maximize()
    if (place?.fullScreen) window.setFullScreen(true)
    window.on('close', () => this.#remember(name, window))
    window.on('closed', () => this.emit('closed', name))
    this.#open.set(name, window)
    this.emit('opened', name, window)
    // Loading is cut short if the window is closed first.
    window.loadURL(PAGES[name]).catch(() => {})
  }

  #boundsFor(name: WindowName): Partial<Rectangle> {
    const screens = screen.getAllDisplays()
    // With no display, the only screen is one pixel wide.
    if (screens.every(({ size }) => size.width <= 1)) return KINDS[name].size
    const gm = this.get('gm')
    // The player window is for the television, so it first opens on a screen that the game master is not using.
    const spare = gm && screens.find(({ id }) => id !== screen.getDisplayMatching(gm.getBounds()).id)
    return placeOnScreen(
      this.#settings.get('places')[name]?.bounds ?? KINDS[name].size,
      screens.map(({ workArea }) => workArea),
      (spare ?? screen.getPrimaryDisplay()).workArea,
    )
  }

  #remember(name: WindowName, window: BrowserWindow): void {
    const place = {
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      fullScreen: window.isFullScreen(),
    }
    this.#settings.set('places', { ...this.#settings.get('places'), [name]: place })
  }
}
