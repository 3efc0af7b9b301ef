import { existsSync, readFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { Backup } from '../../app/campaign/view'
import { orRefusal, Refusal } from '../../app/input/refusal'
import { isWhole, takeBackup } from './backups'
import { readBytes, revisionIn } from './decode'
import { checkWritable, ensureFolder, syncFolder, writeInto } from './durable'
import { saving } from './faults'
import { BACKUPS, campaignFiles, ENCOUNTERS, encounterFile, RESTORE_MARKER } from './folder'
import { type BackedUpFile, type Manifest, manifestsIn, readManifest } from './manifests'
import { hashOf, readObject } from './objects'

// The caller holds the lock for all of these.

/** Answers with the backup of what was there, which undoes the restore. */
export async function restoreBackup(folder: string, id: string): Promise<Backup> {
  const manifest = readManifest(folder, id)
  if (!isWhole(folder, manifest)) {
    throw new Refusal('Part of that backup is damaged, so nothing was restored. Try another.')
  }
  const present = await backUpPresent(folder)
  await saving('The restored campaign', async () => {
    for (const file of campaignFiles(folder)) checkWritable(join(folder, file))
    await writeInto(folder, RESTORE_MARKER, Buffer.from(id))
  })
  await carryOut(folder, manifest)
  return present
}

/**
 * The backup whose restore was cut short, if one was. A sync can bring a marker that is long out of date, so it counts
 * only if the restore has begun and every file is either as it was before the restore or as it would be after.
 */
export function halfRestored(folder: string): Manifest | undefined {
  if (!existsSync(join(folder, RESTORE_MARKER))) return undefined
  const after = orRefusal(() => readManifest(folder, readBytes(folder, RESTORE_MARKER).toString()))
  const before = [...manifestsIn(folder)].find(({ backup }) => backup.reason === 'before-restore')
  if (after instanceof Refusal || !before || !isWhole(folder, before) || !isWhole(folder, after)) return undefined
  const present = campaignFiles(folder).filter((file) => existsSync(join(folder, file)))
  const now = present.map((file) => `${file} ${hashOf(readBytes(folder, file))}`)
  const entriesOf = ({ files }: Manifest): Set<string> => new Set(files.map(({ file, hash }) => `${file} ${hash}`))
  const [was, wanted] = [entriesOf(before), entriesOf(after)]
  const hasBegun = now.length !== was.size || now.some((entry) => !was.has(entry))
  return hasBegun && now.every((entry) => was.has(entry) || wanted.has(entry)) ? after : undefined
}

/** Finishes a restore that was cut short, and clears away the marker of any other. */
export async function finishRestore(folder: string): Promise<void> {
  const manifest = halfRestored(folder)
  if (manifest) await carryOut(folder, manifest)
  else if (existsSync(join(folder, RESTORE_MARKER)))
    await saving('The campaign', () => rm(join(folder, RESTORE_MARKER)))
}

function carryOut(folder: string, { files }: Manifest): Promise<void> {
  return saving('The restored campaign', async () => {
    await ensureFolder(join(folder, ENCOUNTERS))
    for (const entry of files) await putBack(folder, entry)
    const wanted = new Set(files.map(({ file }) => file))
    for (const file of campaignFiles(folder)) if (!wanted.has(file)) await rm(join(folder, file), { force: true })
    await syncFolder(join(folder, ENCOUNTERS))
    await rm(join(folder, RESTORE_MARKER))
    await syncFolder(join(folder, BACKUPS))
  })
}

/** Puts back one encounter's last good file, at `revision` if one is given, and leaves the rest as it is. */
export async function restoreEncounterFile(folder: string, encounterId: string, revision?: string): Promise<Backup> {
  const file = encounterFile(encounterId)
  for (const { backup, files } of manifestsIn(folder)) {
    const entry = files.find((one) => one.file === file && !one.damaged)
    const bytes = entry && readObject(folder, entry.hash)
    if (!bytes || (revision !== undefined && revisionIn(bytes) !== revision)) continue
    await backUpPresent(folder)
    await saving('The restored encounter', () => putBack(folder, entry))
    return backup
  }
  throw new Refusal(`No backup holds that encounter${revision === undefined ? '' : ' as it ended'}.`)
}

async function putBack(folder: string, { file, hash }: BackedUpFile): Promise<void> {
  const path = join(folder, file)
  if (existsSync(path) && hashOf(readFileSync(path)) === hash) return
  const bytes = readObject(folder, hash)
  if (!bytes) throw new Refusal(`The backup of ${file} is damaged. Restore another backup.`)
  await writeInto(folder, file, bytes)
}

/** A damaged file is also copied as it is, for whoever wants to mend it by hand. */
async function backUpPresent(folder: string): Promise<Backup> {
  const backup = await takeBackup(folder, 'before-restore')
  await saving('The backup', async () => {
    for (const { file } of readManifest(folder, backup.id).files.filter(({ damaged }) => damaged)) {
      await writeInto(folder, `${BACKUPS}/damaged/${backup.id}-${basename(file)}`, readBytes(folder, file))
    }
  })
  return backup
}
