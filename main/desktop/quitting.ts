import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { app, powerMonitor } from 'electron'
import { logError } from '../log'
import type { Ipc } from './ipc'
import type { Windows } from './windows'

/** A hung page must not make the app impossible to quit. */
const COMMIT_PATIENCE_MS = 10_000

/** Every way of quitting comes here: the window commits what is being typed, then the writes finish. */
export class Quitting {
  readonly #windows: Windows
  readonly #ipc: Ipc
  readonly #finishers: (() => Promise<void>)[] = []
  #onCommitted = (): void => {}
  #stage: 'running' | 'saving' | 'saved' = 'running'

  constructor(windows: Windows, ipc: Ipc) {
    this.#windows = windows
    this.#ipc = ipc
    const saveFirst = (event?: { preventDefault(): void }): void => {
      if (this.#stage === 'saved') return
      event?.preventDefault()
      if (this.#stage === 'running') void this.#saveAndQuit()
    }
    ipc.handle('window:committed', () => this.#onCommitted())
    app.on('before-quit', saveFirst)
    powerMonitor.on('shutdown', saveFirst)
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => saveFirst())
    windows.on('opened', (name, window) => {
      if (name === 'gm') window.on('close', saveFirst).on('query-session-end', saveFirst)
    })
  }

  get hasBegun(): boolean {
    return this.#stage !== 'running'
  }

  waitFor(finish: () => Promise<void>): void {
    this.#finishers.push(finish)
  }

  async #saveAndQuit(): Promise<void> {
    this.#stage = 'saving'
    await this.#commitTyping()
    for (const finish of this.#finishers) await finish().catch((error) => logError('Quitting', error))
    this.#stage = 'saved'
    app.quit()
  }

  async #commitTyping(): Promise<void> {
    const page = this.#windows.get('gm')?.webContents
    if (!page || page.isCrashed() || page.isLoading()) return
    const committed = new Promise<void>((resolve) => {
      this.#onCommitted = resolve
    })
    this.#ipc.push('window:commit', undefined)
    await Promise.race([committed, once(page, 'render-process-gone'), sleep(COMMIT_PATIENCE_MS)])
  }
}
