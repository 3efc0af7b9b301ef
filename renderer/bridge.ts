import { Refusal } from '../app/input/refusal'
import type { CallName, Message, Payload, PushName, Result } from '../app/ipc'
import type { Parcel, Wire } from '../app/ipc/channel'
import type { MenuCommand } from '../app/ipc/desktop'

declare const motorpool: Wire

function unpacked(parcel: Parcel): unknown {
  return 'json' in parcel ? JSON.parse(parcel.json) : parcel.result
}

const pushes = new EventTarget()
motorpool.listen((name, parcel) => pushes.dispatchEvent(new CustomEvent(name, { detail: [unpacked(parcel)] })))

/** Asks the main process. Rejects with a Refusal, or for a bug with an Error; either message is fit to show. */
export async function call<Name extends CallName>(
  name: Name,
  ...[payload]: undefined extends Payload<Name> ? [Payload<Name>?] : [Payload<Name>]
): Promise<Result<Name>> {
  const reply = await motorpool.call(name, payload)
  if ('refusal' in reply) throw new Refusal(reply.refusal)
  if ('fault' in reply) throw new Error(reply.fault)
  return unpacked(reply) as Result<Name>
}

/** Listens to the main process until the returned function is called, as `useEffect` wants. */
export function onPush<Name extends PushName>(name: Name, listener: (message: Message<Name>) => void): () => void {
  const hear = (event: Event): void => listener((event as CustomEvent<[Message<Name>]>).detail[0])
  pushes.addEventListener(name, hear)
  return () => pushes.removeEventListener(name, hear)
}

const menuListeners: { command: MenuCommand; listener: () => void }[] = []
let offerTimer: number | undefined
let offered = ''

const isEditingText = (): boolean => document.activeElement?.matches(':read-write') ?? false
const TEXT_COMMANDS: MenuCommand[] = ['undo', 'redo']

function offerMenuCommands(): void {
  clearTimeout(offerTimer)
  offerTimer = window.setTimeout(() => {
    const commands = [...menuListeners.map(({ command }) => command), ...(isEditingText() ? TEXT_COMMANDS : [])]
    if (commands.join() !== offered) void call('menu:offer', commands)
    offered = commands.join()
  })
}

onPush('menu:command', (chosen) => {
  const editsText = TEXT_COMMANDS.includes(chosen) && isEditingText()
  if (editsText) document.execCommand(chosen)
  else if (!document.querySelector('dialog:modal'))
    menuListeners.findLast(({ command }) => command === chosen)?.listener()
})

/** Enables a native menu's command until the returned function is called. Only the newest listener hears it. */
export function onMenu(command: MenuCommand, listener: () => void): () => void {
  const entry = { command, listener }
  menuListeners.push(entry)
  document.addEventListener('focusin', offerMenuCommands)
  offerMenuCommands()
  return () => {
    menuListeners.splice(menuListeners.indexOf(entry), 1)
    offerMenuCommands()
  }
}
