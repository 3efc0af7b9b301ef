import { type IpcMainInvokeEvent, ipcMain } from 'electron'
import { Refusal } from '../../app/input/refusal'
import { type CallName, type CheckedPayload, channels, type Message, type PushName, type Result } from '../../app/ipc'
import type { Call, Parcel, Reply, WindowName } from '../../app/ipc/channel'
import { FAULT, logError } from '../log'
import { isOwnPage } from './pages'
import type { Windows } from './windows'

const OWNERS = new Map<unknown, WindowName>(Object.entries(channels).map(([name, { window }]) => [name, window]))

type Handler<Name extends CallName> = (payload: CheckedPayload<Name>) => Result<Name> | Promise<Result<Name>>

function packed(result: unknown, { asText }: { asText?: boolean }): Parcel {
  return asText ? { json: JSON.stringify(result) } : { result }
}

/** The main process's end of the map in app/ipc: it checks every sender and every payload. */
export class Ipc {
  readonly #windows: Windows
  readonly #handlers = new Map<unknown, (payload: unknown) => Promise<Reply>>()

  constructor(windows: Windows) {
    this.#windows = windows
    ipcMain.handle('call', (event, name: unknown, payload: unknown) => this.#answer(event, name, payload))
  }

  handle<Name extends CallName>(name: Name, handler: Handler<Name>): void {
    const channel: Call = channels[name]
    this.#handlers.set(name, async (payload) =>
      packed(await handler(channel.payload.parse(payload) as CheckedPayload<Name>), channel),
    )
  }

  /** Tells the window that the channel belongs to, if it is open. */
  push<Name extends PushName>(name: Name, message: Message<Name>): void {
    const page = this.#windows.get(channels[name].window)?.webContents
    if (page && !page.isCrashed()) page.send('push', name, packed(message, channels[name]))
  }

  #checkSender({ senderFrame }: IpcMainInvokeEvent, name: unknown): void {
    const owner = OWNERS.get(name)
    if (!owner) throw new Error('There is no such channel.')
    const page = this.#windows.get(owner)?.webContents.mainFrame
    if (senderFrame !== page || !isOwnPage(page.url)) throw new Error(`Only the ${owner} window may ask.`)
  }

  async #answer(event: IpcMainInvokeEvent, name: unknown, payload: unknown): Promise<Reply> {
    try {
      this.#checkSender(event, name)
      const handler = this.#handlers.get(name)
      if (!handler) throw new Error('Nothing handles this call.')
      return await handler(payload)
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message }
      logError(`Answering ${String(name)}`, error)
      return { fault: FAULT }
    }
  }
}
