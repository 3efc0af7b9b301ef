import { createHash } from 'node:crypto'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { ensureFolder, writeDurably } from './durable'
import { BACKUPS, listFolder } from './layout'

// The contents that backups name, each compressed in a file that is named by its hash.

const objectsFolder = (folder: string): string => join(folder, BACKUPS, 'objects')
const objectPath = (folder: string, hash: string): string => join(objectsFolder(folder), `${hash}.gz`)

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex')
}

export function hasObject(folder: string, hash: string): boolean {
  return existsSync(objectPath(folder, hash))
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

export async function storeObject(folder: string, bytes: Uint8Array): Promise<string> {
  const hash = hashOf(bytes)
  if (readObject(folder, hash)) return hash
  await ensureFolder(join(folder, BACKUPS))
  await ensureFolder(objectsFolder(folder))
  await writeDurably(objectPath(folder, hash), gzipSync(bytes))
  return hash
}

export function removeObjectsExcept(folder: string, wanted: Set<string>): void {
  for (const name of listFolder(objectsFolder(folder))) {
    const hash = /^([0-9a-f]{64})\.gz(\.tmp)?$/.exec(name)?.[1]
    if (hash && !wanted.has(hash)) rmSync(join(objectsFolder(folder), name))
  }
}
