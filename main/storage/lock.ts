import { existsSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { utimes } from 'node:fs/promises'
import { hostname, uptime } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import { errorCode, reasonFor, Unopenable } from './faults'
import { LOCK_FILE } from './folder'

const HEARTBEAT_MS = 60_000
/** A lock holds only while it is kept fresh: another computer's processes cannot be asked about, and ids are reused. */
const SILENCE_MS = 5 * HEARTBEAT_MS
/** A lock is empty for an instant after it is made. */
const WRITING_MS = 200

const holderSchema = z.object({ host: z.string(), pid: z.int().positive(), started: z.number(), folder: z.string() })
type Holder = z.output<typeof holderSchema>

/** Makes this process the campaign's one writer. */
export class Lock {
  readonly #path: string
  readonly #self: Holder
  #heartbeat: NodeJS.Timeout | undefined

  constructor(private readonly folder: string) {
    this.#path = join(folder, LOCK_FILE)
    this.#self = { host: hostname(), pid: process.pid, started: performance.timeOrigin, folder: realpathSync(folder) }
  }

  /** Refuses while another writer is alive. */
  async take(): Promise<void> {
    try {
      while (!claim(this.#path, this.#self)) {
        if (!holderAt(this.#path)) await sleep(WRITING_MS)
        refuseIfLive(this.#path, this.#self)
        rmSync(this.#path, { force: true })
      }
    } catch (error) {
      if (error instanceof Unopenable) throw error
      throw new Unopenable('locked', `Motorpool cannot write in “${this.folder}”: ${reasonFor(error)}.`)
    }
    this.#heartbeat ??= setInterval(() => {
      if (this.#isOurs()) utimes(this.#path, new Date(), new Date()).catch(() => {})
    }, HEARTBEAT_MS).unref()
  }

  /** A sync can remove the lock or put another in its place. It is taken back unless that one's writer is alive. */
  async keep(): Promise<void> {
    if (!this.#isOurs() && existsSync(this.folder)) await this.take()
  }

  release(): void {
    clearInterval(this.#heartbeat)
    try {
      if (this.#isOurs()) rmSync(this.#path)
    } catch {
      // A lock that cannot be removed is stale once this process ends.
    }
  }

  #isOurs(): boolean {
    return isDeepStrictEqual(holderAt(this.#path), this.#self)
  }
}

export async function whileLocked<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const lock = new Lock(folder)
  await lock.take()
  return work().finally(() => lock.release())
}

/** Paths cannot tell: one folder has many, in other letter cases and through links. */
export function isSameFolder(one: string, other: string): boolean {
  const [first, second] = [one, other].map((path) => existsSync(path) && statSync(path, { bigint: true }))
  if (!first || !second) return false
  // Some network drives give every file the number 0.
  return first.ino === 0n
    ? resolve(one).toLowerCase() === resolve(other).toLowerCase()
    : first.ino === second.ino && first.dev === second.dev
}

function claim(path: string, self: Holder): boolean {
  try {
    writeFileSync(path, JSON.stringify(self), { flag: 'wx' })
    return true
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false
    // A full disk has room for the file and not for its text.
    if (existsSync(path)) rmSync(path)
    throw error
  }
}

function holderAt(path: string): Holder | undefined {
  try {
    return holderSchema.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return undefined
  }
}

function refuseIfLive(path: string, self: Holder): void {
  const holder = holderAt(path)
  if (!holder) return
  const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)
  if (Math.abs(age) > SILENCE_MS) return
  if (holder.host !== self.host) {
    throw new Unopenable('locked', `This campaign is open on “${holder.host}”. Close it there, or wait five minutes.`)
  }
  // A lock that names a folder which is elsewhere came with a copy. One whose folder is gone came with a renaming.
  const isHere = isSameFolder(holder.folder, self.folder)
  const isLive =
    holder.pid === self.pid
      ? holder.started === self.started && isHere
      : isAlive(holder.pid) && (isHere || !existsSync(holder.folder))
  if (isLive && age < uptime() * 1000 + HEARTBEAT_MS) {
    throw new Unopenable('locked', 'This campaign is open in another Motorpool. Close it there first.')
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}
