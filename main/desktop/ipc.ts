import { type IpcMainInvokeEvent, ipcMain } from 'electron'
import { type CallName, type CheckedPayload, channels, type Message, type PushName, type Result } from '../../app/ipc'
import type { Reply } from '../../app/ipc/channel'
import { Refusal } from '../../app/refusal'
import { FAULT, logError } from '../log'
import { isOwnPage } from './pages'
import type { Windows } from './windows'

type Handler<Name extends CallName> = (payload: CheckedPayload<Name>) => Result<Name> | Promise<Result<Name>>

/** The main process's end of the map in app/ipc: it checks every sender and every payload. */
export class Ipc {
  readonly #windows: Windows
  readonly #handlers = new Map<unknown, (event: IpcMainInvokeEvent, payload: unknown) => unknown>()

  constructor(windows: Windows) {
    this.#windows = windows
    ipcMain.handle('call', (event, name: unknown, payload: unknown) => this.#answer(event, name, payload))
  }

  handle<Name extends CallName>(name: Name, handler: Handler<Name>): void {
    const channel = channels[name]
    this.#handlers.set(name, ({ senderFrame }, payload) => {
      const page = this.#windows.get(channel.window)?.webContents.mainFrame
      if (senderFrame !== page || !isOwnPage(page.url)) throw new Error(`Only the ${channel.window} window may ask.`)
      return handler(channel.payload.parse(payload) as CheckedPayload<Name>)
    })
  }

  /** Tells the window that the channel belongs to, if it is open. */
  push<Name extends PushName>(name: Name, message: Message<Name>): void {
    const page = this.#windows.get(channels[name].window)?.webContents
    if (page && !page.isCrashed()) page.send('push', name, message)
  }

  async #answer(event: IpcMainInvokeEvent, name: unknown, payload: unknown): Promise<Reply> {
    try {
      const handler = this.#handlers.get(name)
      if (!handler) throw new Error('Nothing handles this call.')
      return { result: await handler(event, payload) }
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message }
      logError(`Answering ${String(name)}`, error)
      return { fault: FAULT }
    }
  }
}
