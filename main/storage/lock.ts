import { readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { utimes } from 'node:fs/promises'
import { hostname, uptime } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as z from 'zod'
import { errorCode, reasonFor, Unopenable } from './faults'
import { LOCK_FILE } from './layout'

const HEARTBEAT_MS = 60_000
/** Another computer's processes cannot be asked about, so its lock holds for as long as it is kept fresh. */
const SILENCE_MS = 5 * HEARTBEAT_MS
/** A lock is empty for an instant after it is made. */
const WRITING_MS = 200

const holderSchema = z.object({ host: z.string(), pid: z.int().positive(), started: z.number(), folder: z.string() })
type Holder = z.output<typeof holderSchema>

/** Makes this process the campaign's one writer, until it calls what is returned. */
export async function lock(folder: string): Promise<() => void> {
  const path = join(folder, LOCK_FILE)
  const self = { host: hostname(), pid: process.pid, started: performance.timeOrigin, folder: realpathSync(folder) }
  try {
    while (!claim(path, self)) {
      if (!holderAt(path)) await sleep(WRITING_MS)
      refuseIfLive(path, self)
      rmSync(path, { force: true })
    }
  } catch (error) {
    if (error instanceof Unopenable) throw error
    throw new Unopenable('locked', `Motorpool cannot write in “${folder}”: ${reasonFor(error)}.`)
  }
  const heartbeat = setInterval(() => utimes(path, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref()
  return () => {
    clearInterval(heartbeat)
    try {
      if (JSON.stringify(holderAt(path)) === JSON.stringify(self)) rmSync(path)
    } catch {
      // A lock that cannot be removed is stale once this process ends.
    }
  }
}

export async function whileLocked<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const unlock = await lock(folder)
  return work().finally(unlock)
}

function claim(path: string, self: Holder): boolean {
  try {
    writeFileSync(path, JSON.stringify(self), { flag: 'wx' })
    return true
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false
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
  if (holder.host !== self.host) {
    if (age > SILENCE_MS) return
    throw new Unopenable('locked', `This campaign is open on “${holder.host}”. Close it there, or wait five minutes.`)
  }
  const copied = holder.folder !== self.folder
  const sinceBoot = age < uptime() * 1000 + HEARTBEAT_MS
  const running = holder.pid === self.pid ? holder.started === self.started : isAlive(holder.pid)
  if (running && sinceBoot && !copied) {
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
