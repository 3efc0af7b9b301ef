import type { z } from 'zod'

/** Every channel belongs to one window. The player window's calls must change nothing. */
export type WindowName = 'gm' | 'player'

/** A window asks and the main process answers. `result` exists only as a type. */
export interface Call<Payload extends z.ZodType = z.ZodType, Result = unknown> {
  kind: 'call'
  window: WindowName
  payload: Payload
  asText?: boolean
  result?: [Result]
}

/** The main process tells a window. `message` exists only as a type. */
export interface Push<Message = unknown> {
  kind: 'push'
  window: WindowName
  asText?: boolean
  message?: [Message]
}

interface Answer<Payload extends z.ZodType> {
  returns<Result = void>(): Call<Payload, Result>
  /** For megabytes of plain JSON, which reach a page sooner as text than as objects. */
  returnsLarge<Result>(): Call<Payload, Result>
}

export function call<Payload extends z.ZodType>(payload: Payload, window: WindowName = 'gm'): Answer<Payload> {
  const channel = { kind: 'call', window, payload } as const
  return { returns: () => channel, returnsLarge: () => ({ ...channel, asText: true }) }
}

export function push<Message = void>(window: WindowName = 'gm'): Push<Message> {
  return { kind: 'push', window }
}

/** As `returnsLarge`. */
export function pushLarge<Message>(): Push<Message> {
  return { ...push(), asText: true }
}

/** A result or a message on its way to a page. */
export type Parcel = { result: unknown } | { json: string }

/** Errors lose their class between processes, so a reply says which kind it carries. */
export type Reply = Parcel | { refusal: string } | { fault: string }

/** What the preload script gives a page. */
export interface Wire {
  call(name: string, payload: unknown): Promise<Reply>
  listen(listener: (name: string, parcel: Parcel) => void): void
}
