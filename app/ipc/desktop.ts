import { z } from 'zod'
import { call, push } from './channel'

/** What the native menus ask the game master's window to do. */
export const menuCommandSchema = z.enum([
  'new-campaign',
  'open-campaign',
  'close-campaign',
  'import',
  'export',
  'print',
  'undo',
  'redo',
  'find',
  'go-garage',
  'go-people',
  'go-crews',
  'go-encounters',
  'go-history',
  'go-print',
  'go-house-rules',
  'go-backups',
  'shortcuts',
])
export type MenuCommand = z.infer<typeof menuCommandSchema>

export const desktopChannels = {
  'menu:command': push<MenuCommand>(),
  /** The commands that the window would act on now. */
  'menu:offer': call(z.array(menuCommandSchema)).returns(),
  'player-window:show': call(z.boolean()).returns(),
  'player-window:is-shown': call(z.void()).returns<boolean>(),
  'player-window:shown': push<boolean>(),
  /** The window is about to close: it commits what is being typed, and answers `window:committed`. */
  'window:commit': push(),
  'window:committed': call(z.void()).returns(),
  /** Pages have no permissions, not even for the clipboard. */
  'clipboard:write': call(z.string()).returns(),
  'log:error': call(z.string().max(20_000)).returns(),
}
