import { statSync } from 'node:fs'
import { mkdir, open, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode } from './faults'

const WINDOWS = process.platform === 'win32'
const OWNER_MAY_WRITE = 0o200

/** Whatever stops it, a power cut included, the file holds all of its old bytes or all of the new. */
export async function writeDurably(path: string, bytes: Uint8Array): Promise<void> {
  await swapIn(path, bytes)
  await syncFolder(dirname(path))
}

/** Replaces the file whole. A power cut may bring the old one back until its folder has been synced. */
export async function swapIn(path: string, bytes: Uint8Array): Promise<void> {
  checkWritable(path)
  const draft = `${path}.tmp`
  try {
    const file = await open(draft, 'w')
    try {
      await file.writeFile(bytes)
      await file.sync()
    } finally {
      await file.close()
    }
    await replace(draft, path)
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {})
    throw error
  }
}

/** A rename takes no notice of a file's read-only mark, which someone set in order to keep it as it is. */
export function checkWritable(path: string): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode
  if (mode !== undefined && (mode & OWNER_MAY_WRITE) === 0) throw Object.assign(new Error(path), { code: 'READ_ONLY' })
}

/** Windows will not replace a file that is open: for a moment in a virus scanner, or for good in a PDF viewer. */
async function replace(draft: string, path: string, tries = 20): Promise<void> {
  try {
    await rename(draft, path)
  } catch (error) {
    if (!WINDOWS || !['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '')) throw error
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory()
    if (isFolder || tries === 1) throw Object.assign(new Error(path), { code: isFolder ? 'EISDIR' : 'OPEN_ELSEWHERE' })
    await sleep(50)
    await replace(draft, path, tries - 1)
  }
}

export async function syncFolder(path: string): Promise<void> {
  if (WINDOWS) return
  const folder = await open(path, 'r')
  try {
    await folder.sync()
  } catch (error) {
    // Some network file systems cannot sync a folder.
    if (errorCode(error) !== 'EINVAL' && errorCode(error) !== 'ENOTSUP') throw error
  } finally {
    await folder.close()
  }
}

/** Never makes the folders above it: a campaign whose disk is gone must not reappear as a fragment. */
export async function ensureFolder(path: string): Promise<void> {
  try {
    await mkdir(path)
    await syncFolder(dirname(path))
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error
  }
}

/** Writes one of a campaign's files, with any of the campaign's own folders that it needs. */
export async function writeInto(folder: string, file: string, bytes: Uint8Array): Promise<void> {
  const parts = file.split('/')
  for (let depth = 1; depth < parts.length; depth++) await ensureFolder(join(folder, ...parts.slice(0, depth)))
  await writeDurably(join(folder, file), bytes)
}
