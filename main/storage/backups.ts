import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Campaign } from '../../app/campaign/campaign'
import { FORMAT } from '../../app/campaign/format'
import { undeleted } from '../../app/campaign/records'
import { expiredBackups } from '../../app/campaign/retention'
import type { Backup } from '../../app/campaign/view'
import { orRefusal, Refusal } from '../../app/input/refusal'
import { decodeCampaign, decodeEncounter, readBytes } from './decode'
import { writeInto } from './durable'
import { encode } from './encode'
import { saving, Unopenable } from './faults'
import { CAMPAIGN_FILE, campaignFiles, encounterFile, encounterIdOf, isPictureFile, PICTURES, stampOf } from './folder'
import { type BackedUpFile, backupIds, type Manifest, manifestFile, manifestsIn, nextBackupId } from './manifests'
import { hashOf, hasObject, readObject, removeObjects, storeObject } from './objects'

/** Undefined where `read` finds a file that is damaged or missing. */
function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof Unopenable && error.kind !== 'busy') return undefined
    throw error
  }
}

/** Kept because a backup reads the campaign twice, and the second reading holds up the write queue. */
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
    const opens = (file: string, bytes: Buffer): boolean => {
      if (file === CAMPAIGN_FILE) return campaign !== undefined
      if (isPictureFile(file)) return file.includes(hashOf(bytes))
      return !campaign || unlessDamaged(() => decodeEncounter(file, bytes, campaign.rules)) !== undefined
    }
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
 * last good content of a file that is damaged or lost.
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
    const wanted = new Set([
      ...files.map(({ file }) => file),
      ...campaign.closed.map(({ id }) => encounterFile(id)),
      ...[...campaign.vehicles, ...campaign.people].map(({ picture }) => `${PICTURES}/${picture}`),
    ])
    const earlier = good.filter(({ file, hash }) => wanted.has(file) && hasObject(folder, hash))
    const entries = [...earlier, ...files.filter(({ damaged }) => !damaged)]
    files = [...new Map(entries.map((entry) => [entry.file, entry])).values()]
  }
  const takenAt = new Date().toISOString()
  const backup: Backup = {
    id: nextBackupId(folder, takenAt),
    takenAt,
    reason,
    name: campaign?.name ?? 'A damaged campaign',
    date: campaign?.date ?? '',
    vehicles: undeleted(campaign?.vehicles ?? []).length,
    people: undeleted(campaign?.people ?? []).length,
    encounters: Math.max(
      0,
      files.filter(({ file }) => encounterIdOf(file)).length - (campaign?.deletedEncounters.length ?? 0),
    ),
  }
  const manifest: Manifest = { format: FORMAT, backup, files }
  await saving('The backup', () => writeInto(folder, manifestFile(backup.id), encode(manifest)))
  return backup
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

/** A content that no backup names may belong to one whose manifest a sync has yet to bring. */
const ORPHAN_PATIENCE_MS = 24 * 60 * 60_000

/** Removes the expired backups and the contents that only they name, provided that the newest is whole. */
export function pruneBackups(folder: string): Promise<void> {
  return saving('The backup', async () => {
    const manifests = [...manifestsIn(folder)]
    const expired = new Set(expiredBackups(manifests.map(({ backup }) => backup)).map(({ id }) => id))
    if (expired.size === 0 || !manifests[0]?.files.every(({ hash }) => hasObject(folder, hash))) return
    const [released, wanted] = [new Set<string>(), new Set<string>()]
    let unknownUntil = 0
    for (const id of backupIds(folder)) {
      // The text is searched, since a manifest that is cut short or from a newer Motorpool still names contents.
      const text = orRefusal(() => readBytes(folder, manifestFile(id)).toString())
      if (text instanceof Refusal)
        unknownUntil = Math.max(unknownUntil, statSync(join(folder, manifestFile(id))).mtimeMs)
      else for (const hash of text.match(/[0-9a-f]{64}/g) ?? []) (expired.has(id) ? released : wanted).add(hash)
    }
    for (const id of expired) rmSync(join(folder, manifestFile(id)))
    removeObjects(folder, (hash, storedAt) => {
      if (wanted.has(hash) || storedAt <= unknownUntil) return false
      return released.has(hash) || Math.abs(Date.now() - storedAt) > ORPHAN_PATIENCE_MS
    })
  })
}
