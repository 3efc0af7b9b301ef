import { EventEmitter, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { app, powerMonitor } from 'electron'
import { Refusal } from '../../app/input/refusal'
import { logError } from '../log'
import type { Dialogs } from './dialogs'
import type { Ipc } from './ipc'
import type { Windows } from './windows'

/** A hung page must not make the app impossible to quit. */
const COMMIT_PATIENCE_MS = 10_000

/** Throws a Refusal if something would be lost, unless it is to finish `regardless`. */
type Finisher = (regardless: boolean) => Promise<void>
type Preventable = { preventDefault(): void }

/** Every way of quitting comes here: the window commits what is being typed, then the writes finish. */
export class Quitting {
  readonly #windows: Windows
  readonly #ipc: Ipc
  readonly #dialogs: Dialogs
  readonly #finishers: Finisher[] = []
  readonly #commits = new EventEmitter<{ committed: [] }>()
  #stage: 'running' | 'saving' | 'saved' = 'running'

  constructor(windows: Windows, ipc: Ipc, dialogs: Dialogs) {
    this.#windows = windows
    this.#ipc = ipc
    this.#dialogs = dialogs
    const byUser = (event: Preventable): void => this.#begin(false, event)
    const bySystem = (event?: Preventable): void => this.#begin(true, event)
    ipc.handle('window:committed', () => void this.#commits.emit('committed'))
    app.on('before-quit', byUser)
    powerMonitor.on('shutdown', bySystem)
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => bySystem())
    windows.on('opened', (name, window) => {
      if (name === 'gm') window.on('close', byUser).on('query-session-end', bySystem)
    })
  }

  get hasBegun(): boolean {
    return this.#stage !== 'running'
  }

  waitFor(finish: Finisher): void {
    this.#finishers.push(finish)
  }

  #begin(regardless: boolean, event?: Preventable): void {
    if (this.#stage === 'saved') return
    event?.preventDefault()
    if (this.#stage === 'running') void this.#saveAndQuit(regardless)
  }

  async #saveAndQuit(regardless: boolean): Promise<void> {
    this.#stage = 'saving'
    await this.commitTyping()
    try {
      for (const finish of this.#finishers) await finish(regardless)
    } catch (error) {
      if (error instanceof Refusal && !regardless) return this.#askToLose(error)
      logError('Quitting', error)
    }
    this.#stage = 'saved'
    app.quit()
  }

  async #askToLose({ message }: Refusal): Promise<void> {
    this.#stage = 'running'
    const lose = 'Quit and lose it'
    const answer = await this.#dialogs.tell('warning', 'A change is not saved.', message, [lose, 'Go back'])
    if (answer === lose) this.#begin(true)
  }

  /** Resolves once the window has sent what is being typed in it. */
  async commitTyping(): Promise<void> {
    const page = this.#windows.get('gm')?.webContents
    if (!page || page.isCrashed() || page.isLoading()) return
    const committed = once(this.#commits, 'committed')
    this.#ipc.push('window:commit', undefined)
    await Promise.race([committed, once(page, 'render-process-gone'), sleep(COMMIT_PATIENCE_MS)])
  }
}
