import { existsSync, readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Backup } from '../../app/campaign/view'
import { Refusal } from '../../app/input/refusal'
import { isWhole, takeBackup } from './backups'
import { ensureFolder, syncFolder, writeDurably } from './durable'
import { saving } from './faults'
import { BACKUPS, campaignFiles, ENCOUNTERS, encounterFile, RESTORE_MARKER } from './layout'
import { type BackedUpFile, manifestsIn, readManifest } from './manifests'
import { hashOf, readObject } from './objects'

// The caller holds the lock for all of these.

/** Answers with the backup of what was there, which undoes the restore. */
export async function restoreBackup(folder: string, id: string): Promise<Backup> {
  if (!isWhole(folder, readManifest(folder, id))) {
    throw new Refusal('Part of that backup is damaged, so nothing was restored. Try another.')
  }
  const present = await setAside(folder)
  await saving('The restored campaign', () => writeDurably(join(folder, RESTORE_MARKER), Buffer.from(id)))
  await finishRestore(folder)
  return present
}

/** Carries out a restore that is marked, from the start or from wherever it was cut short. */
export async function finishRestore(folder: string): Promise<void> {
  const marker = join(folder, RESTORE_MARKER)
  if (!existsSync(marker)) return
  await saving('The restored campaign', async () => {
    const { files } = readManifest(folder, readFileSync(marker, 'utf8'))
    await ensureFolder(join(folder, ENCOUNTERS))
    for (const entry of files) await putBack(folder, entry)
    const wanted = new Set(files.map(({ file }) => file))
    for (const file of campaignFiles(folder)) if (!wanted.has(file)) rmSync(join(folder, file), { force: true })
    await syncFolder(join(folder, ENCOUNTERS))
    rmSync(marker)
    await syncFolder(join(folder, BACKUPS))
  })
}

/** Puts back one encounter's last good file, and leaves the rest of the campaign as it is. */
export async function restoreEncounterFile(folder: string, encounterId: string): Promise<Backup> {
  const file = encounterFile(encounterId)
  for (const { backup, files } of manifestsIn(folder)) {
    const entry = files.find((one) => one.file === file && !one.damaged)
    if (!entry || !readObject(folder, entry.hash)) continue
    await setAside(folder)
    await saving('The restored encounter', () => putBack(folder, entry))
    return backup
  }
  throw new Refusal('No backup holds that encounter.')
}

async function putBack(folder: string, { file, hash }: BackedUpFile): Promise<void> {
  const path = join(folder, file)
  if (existsSync(path) && hashOf(readFileSync(path)) === hash) return
  const bytes = readObject(folder, hash)
  if (!bytes) throw new Refusal(`The backup of ${file} is damaged. Restore another backup.`)
  await writeDurably(path, bytes)
}

/** Backs up the present. A damaged file is also copied as it is, for whoever wants to mend it by hand. */
async function setAside(folder: string): Promise<Backup> {
  const backup = await takeBackup(folder, 'before-restore')
  await saving('The backup', async () => {
    for (const { file } of readManifest(folder, backup.id).files.filter(({ damaged }) => damaged)) {
      await ensureFolder(join(folder, BACKUPS, 'damaged'))
      const copy = join(folder, BACKUPS, 'damaged', `${backup.id}-${basename(file)}`)
      await writeDurably(copy, readFileSync(join(folder, file)))
    }
  })
  return backup
}
