import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Campaign } from '../../app/campaign/campaign'
import { FORMAT } from '../../app/campaign/format'
import { undeleted } from '../../app/campaign/records'
import { expiredBackups } from '../../app/campaign/retention'
import type { Backup } from '../../app/campaign/view'
import { decodeCampaign, decodeEncounter, readBytes } from './decode'
import { stampOf } from './document'
import { ensureFolder, writeDurably } from './durable'
import { encode } from './encode'
import { saving, Unopenable } from './faults'
import { BACKUPS, CAMPAIGN_FILE, campaignFiles, encounterFile } from './layout'
import { type BackedUpFile, backupIds, type Manifest, manifestFile, manifestsIn } from './manifests'
import { hasObject, readObject, removeObjectsExcept, storeObject } from './objects'

/** Undefined where `read` finds a file that cannot be opened. */
function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof Unopenable) return undefined
    throw error
  }
}

/** A backup gathers twice, and the second time holds up the write queue. */
let lastRead: { stamp: string; campaign: Campaign | undefined } | undefined

function campaignIn(folder: string): Campaign | undefined {
  const stamp = `${folder} ${stampOf(join(folder, CAMPAIGN_FILE))}`
  if (lastRead?.stamp !== stamp) {
    lastRead = { stamp, campaign: unlessDamaged(() => decodeCampaign(readBytes(folder, CAMPAIGN_FILE))) }
  }
  return lastRead.campaign
}

interface Gathered {
  campaign: Campaign | undefined
  files: BackedUpFile[]
}

/** Stores the content of each file, reading only those that `known` does not account for. */
export function gather(folder: string, known: readonly BackedUpFile[]): Promise<Gathered> {
  return saving('The backup', async () => {
    const campaign = campaignIn(folder)
    const byFile = new Map(known.map((entry) => [entry.file, entry]))
    const opens = (file: string, bytes: Buffer): boolean =>
      file === CAMPAIGN_FILE
        ? campaign !== undefined
        : !campaign || unlessDamaged(() => decodeEncounter(file, bytes, campaign.rules)) !== undefined
    const files: BackedUpFile[] = []
    for (const file of campaignFiles(folder)) {
      const stamp = stampOf(join(folder, file))
      const last = byFile.get(file)
      if (stamp === undefined) continue
      if (last?.stamp === stamp && hasObject(folder, last.hash)) {
        files.push(last)
        continue
      }
      const bytes = readBytes(folder, file)
      const hash = await storeObject(folder, bytes)
      const sound = (hash === last?.hash && !last.damaged) || opens(file, bytes)
      files.push({ file, hash, stamp, ...(!sound && { damaged: true }) })
    }
    return { campaign, files }
  })
}

/** The files of the last backup that is not a record of damage. */
export function lastGoodFiles(folder: string): BackedUpFile[] {
  for (const { backup, files } of manifestsIn(folder)) if (backup.reason !== 'before-restore') return files
  return []
}

/**
 * Nothing may be writing to the campaign. The backup before a restore holds the files as they are; any other holds the
 * last good content of an encounter that is damaged or lost.
 */
export async function takeBackup(
  folder: string,
  reason: Backup['reason'],
  known?: readonly BackedUpFile[],
): Promise<Backup> {
  const good = lastGoodFiles(folder)
  const gathered = await gather(folder, known ?? good)
  const { campaign } = gathered
  let { files } = gathered
  if (reason !== 'before-restore') {
    if (!campaign) throw new Unopenable('damaged', `No backup was taken, because ${CAMPAIGN_FILE} cannot be opened.`)
    const wanted = new Set([...files.map(({ file }) => file), ...campaign.closed.map(({ id }) => encounterFile(id))])
    const entries = [...good.filter(({ file }) => wanted.has(file)), ...files.filter(({ damaged }) => !damaged)]
    files = [...new Map(entries.map((entry) => [entry.file, entry])).values()]
  }
  const takenAt = freeMoment(folder)
  const backup: Backup = {
    id: idAt(takenAt),
    takenAt,
    reason,
    name: campaign?.name ?? 'A damaged campaign',
    date: campaign?.date ?? '',
    vehicles: undeleted(campaign?.vehicles ?? []).length,
    people: undeleted(campaign?.people ?? []).length,
    encounters: Math.max(0, files.length - 1 - (campaign?.deletedEncounters.length ?? 0)),
  }
  const manifest: Manifest = { format: FORMAT, backup, files }
  await saving('The backup', async () => {
    await ensureFolder(join(folder, BACKUPS))
    await writeDurably(join(folder, manifestFile(backup.id)), encode(manifest))
  })
  return backup
}

function idAt(moment: string): string {
  return moment.replace(/[:.]/g, '-')
}

function freeMoment(folder: string): string {
  const taken = new Set(backupIds(folder))
  let time = Date.now()
  while (taken.has(idAt(new Date(time).toISOString()))) time++
  return new Date(time).toISOString()
}

/** Reads back every content that it names. */
export function isWhole(folder: string, { files }: Manifest): boolean {
  return files.every(({ hash }) => readObject(folder, hash) !== undefined)
}

export function listBackups(folder: string): Backup[] {
  return [...manifestsIn(folder)].map(({ backup }) => backup)
}

export function lastGoodBackup(folder: string): Backup | null {
  for (const manifest of manifestsIn(folder)) {
    const { files } = manifest
    const opens = files.some(({ file }) => file === CAMPAIGN_FILE) && !files.some(({ damaged }) => damaged)
    if (opens && isWhole(folder, manifest)) return manifest.backup
  }
  return null
}

/** Removes the expired backups, but only once the newest has been read back whole. */
export function pruneBackups(folder: string): Promise<void> {
  return saving('The backup', async () => {
    const manifests = [...manifestsIn(folder)]
    const expired = new Set(expiredBackups(manifests.map(({ backup }) => backup)))
    const [newest] = manifests
    if (!newest || expired.size === 0) return
    const lost = newest.files.filter(({ hash }) => !readObject(folder, hash))
    for (const { file, hash } of lost) {
      const bytes = unlessDamaged(() => readBytes(folder, file))
      if (!bytes || (await storeObject(folder, bytes)) !== hash || !readObject(folder, hash)) return
    }
    // A manifest that cannot be read, such as a newer Motorpool's, may name any content.
    const allRead = manifests.length === backupIds(folder).length
    for (const { id } of expired) rmSync(join(folder, manifestFile(id)))
    const kept = manifests.filter(({ backup }) => !expired.has(backup))
    if (allRead) removeObjectsExcept(folder, new Set(kept.flatMap(({ files }) => files.map(({ hash }) => hash))))
  })
}
