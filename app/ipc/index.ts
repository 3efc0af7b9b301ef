import type { z } from 'zod'
import { campaignChannels } from './campaign'
import type { Call, Push } from './channel'
import { desktopChannels } from './desktop'
import { encounterChannels } from './encounter'
import { playerChannels } from './player'
import { printChannels } from './print'
import { transferChannels } from './transfer'

/** All that crosses between the main process and the windows, one file an area. */
export const channels = {
  ...desktopChannels,
  ...printChannels,
  ...campaignChannels,
  ...encounterChannels,

  ...playerChannels,
  ...transferChannels,
}

type Channels = typeof channels
type NamesOf<Kind> = { [Name in keyof Channels]: Channels[Name] extends Kind ? Name : never }[keyof Channels]

export type CallName = NamesOf<Call>
export type PushName = NamesOf<Push>
/** What a window sends. */
export type Payload<Name extends CallName> = z.input<Channels[Name]['payload']>
/** What a handler receives, once the schema has checked it and filled in its defaults. */
export type CheckedPayload<Name extends CallName> = z.output<Channels[Name]['payload']>
export type Result<Name extends CallName> = NonNullable<Channels[Name]['result']>[0]
export type Message<Name extends PushName> = NonNullable<Channels[Name]['message']>[0]
