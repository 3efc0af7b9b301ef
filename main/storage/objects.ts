import { createHash } from 'node:crypto'
import { readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { writeInto } from './durable'
import { Unsaved } from './faults'
import { BACKUPS, filesIn, stampOf } from './folder'

// The contents that backups name, each compressed in a file that is named by its hash.

const OBJECTS = `${BACKUPS}/objects`
const objectPath = (folder: string, hash: string): string => join(folder, OBJECTS, `${hash}.gz`)

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex')
}

/** The stamps of the files that have been read back whole. */
const checked = new Map<string, string | undefined>()

/** Whether it is there and whole. It is read again only when its file has changed. */
export function hasObject(folder: string, hash: string): boolean {
  const path = objectPath(folder, hash)
  const stamp = stampOf(path)
  if (stamp !== undefined && checked.get(path) === stamp) return true
  const isWhole = readObject(folder, hash) !== undefined
  if (isWhole) checked.set(path, stamp)
  return isWhole
}

/** Undefined unless it is there and is what its name says. */
export function readObject(folder: string, hash: string): Buffer | undefined {
  try {
    const bytes = gunzipSync(readFileSync(objectPath(folder, hash)))
    return hashOf(bytes) === hash ? bytes : undefined
  } catch {
    return undefined
  }
}

/** Also mends a content that is stored but broken. */
export async function storeObject(folder: string, bytes: Uint8Array): Promise<string> {
  const hash = hashOf(bytes)
  if (hasObject(folder, hash)) return hash
  await writeInto(folder, `${OBJECTS}/${hash}.gz`, gzipSync(bytes))
  if (!hasObject(folder, hash)) throw new Unsaved('failed', 'The backup could not be read back from the disk.')
  return hash
}

/** `storedAt` is in milliseconds. */
export function removeObjects(folder: string, isUnwanted: (hash: string, storedAt: number) => boolean): void {
  for (const file of filesIn(folder, OBJECTS)) {
    const hash = /([0-9a-f]{64})\.gz(\.tmp)?$/.exec(file)?.[1]
    const path = join(folder, file)
    if (hash && isUnwanted(hash, statSync(path).mtimeMs)) rmSync(path)
  }
}
