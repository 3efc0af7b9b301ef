import { EventEmitter } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { JSONFileSync } from 'lowdb/node'
import { z } from 'zod'

import { hiddenHpSchema } from '../../app/ipc/player'
import { PAPERS } from '../../app/sheets/choices'
import { logError } from '../log'

const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean(),
  fullScreen: z.boolean(),
})

// These are conveniences, so each one that cannot be read falls back by itself.
const settingsSchema = z.object({
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  places: z.object({ gm: placeSchema, player: placeSchema }).partial().catch({}),
  /** Null follows the locale. */
  paper: z.enum(PAPERS).nullable().catch(null),
  hiddenHpSides: hiddenHpSchema.catch(['pursuer']),
  /** Where a file was last opened or saved. */
  lastFolder: z.string().nullable().catch(null),
  /** Campaign folders, the last opened first. */
  recents: z.array(z.object({ folder: z.string(), name: z.string() })).catch([]),
})
type Values = z.infer<typeof settingsSchema>

export type Theme = Values['theme']

/** Motorpool 0.1 stored `hiddenHpSides` as `veil`. */
function upgraded(stored: object): object {
  return 'veil' in stored ? { hiddenHpSides: stored.veil, ...stored } : stored
}

/** What this computer remembers between runs. A campaign's own choices are in the campaign. */
export class Settings extends EventEmitter<Record<keyof Values, []>> {
  readonly #file: JSONFileSync<object>
  #values = settingsSchema.parse({})

  constructor(folder: string) {
    super()
    this.#file = new JSONFileSync(join(folder, 'settings.json'))
    try {
      mkdirSync(folder, { recursive: true })
      this.#values = settingsSchema.parse(upgraded(this.#file.read() ?? {}))
    } catch (error) {
      logError('Reading the settings', error)
    }
  }

  get<Key extends keyof Values>(key: Key): Values[Key] {
    return this.#values[key]
  }

  set<Key extends keyof Values>(key: Key, value: Values[Key]): void {
    this.#values = { ...this.#values, [key]: value }
    try {
      this.#file.write(this.#values)
    } catch (error) {
      logError('Saving the settings', error)
    }
    this.emit<keyof Values>(key)
  }
}
