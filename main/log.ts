import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inspect } from 'node:util'
import { profileFolder } from './profile'

const MAX_LOG_BYTES = 1_000_000

/** What the desktop app says of a bug. */
export const FAULT = 'Motorpool ran into a fault of its own. Help › Open Error Log has the details.'

export function logFile(): string {
  return join(profileFolder(), 'errors.log')
}

/** Records a bug, with its stack, in the local log. Synchronous, because the process may be about to end. */
export function logError(during: string, error: unknown): void {
  const file = logFile()
  const entry = `${new Date().toISOString()} ${during}\n${typeof error === 'string' ? error : inspect(error)}\n\n`
  try {
    mkdirSync(dirname(file), { recursive: true })
    if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES) renameSync(file, `${file}.old`)
    appendFileSync(file, entry)
  } catch {
    // A full disk must not turn one error into two.
  }
}
