import { join } from 'node:path'
import * as z from 'zod'
import { formatSchema } from '../../app/campaign/format'
import { BACKUP_REASONS, type Backup } from '../../app/campaign/view'
import { parse } from '../../app/input/parse'
import { orRefusal, Refusal } from '../../app/input/refusal'
import { decode, readBytes } from './decode'
import { BACKUPS, campaignFiles, isCampaignFile, jsonNamesIn, stampOf } from './folder'

const BACKUP_ID = /^\d{4}-[\dTZ-]+$/

const entrySchema = z.strictObject({
  file: z.string().refine(isCampaignFile, { error: 'is not one that a campaign has' }),
  hash: z.string().regex(/^[0-9a-f]{64}$/),
  /** The file's size and times when it was read: while they hold, it need not be read again. */
  stamp: z.string(),
  /** Only the backup that is taken before a restore holds files that cannot be opened. */
  damaged: z.literal(true).optional(),
})
export type BackedUpFile = z.output<typeof entrySchema>

const manifestSchema = z.strictObject({
  format: formatSchema,
  backup: z.strictObject({
    id: z.string().regex(BACKUP_ID),
    takenAt: z.iso.datetime(),
    reason: z.enum(BACKUP_REASONS),
    name: z.string(),
    date: z.string(),
    vehicles: z.int(),
    people: z.int(),
    encounters: z.int(),
  }) satisfies z.ZodType<Backup>,
  files: z.array(entrySchema),
})

/** A backup: which content each file had. A content is stored once, however many backups name it. */
export type Manifest = z.output<typeof manifestSchema>

export function manifestFile(id: string): string {
  if (!BACKUP_ID.test(id)) throw new Refusal('There is no such backup.')
  return `${BACKUPS}/${id}.json`
}

export function readManifest(folder: string, id: string): Manifest {
  const file = manifestFile(id)
  const manifest = decode(file, readBytes(folder, file), (json) => parse(manifestSchema, json))
  return { ...manifest, backup: { ...manifest.backup, id } }
}

/** An id is the time and then a running number, which gives the order whatever the clock said. Format 1 had none. */
function numberOf(id: string): number {
  return Number(id.split('Z-')[1]) || 0
}

/** Newest first. */
export function backupIds(folder: string): string[] {
  return jsonNamesIn(join(folder, BACKUPS))
    .filter((id) => BACKUP_ID.test(id))
    .sort((one, other) => numberOf(other) - numberOf(one) || (one < other ? 1 : -1))
}

export function nextBackupId(folder: string, takenAt: string): string {
  const [last = ''] = backupIds(folder)
  return `${takenAt.replace(/[:.]/g, '-')}-${numberOf(last) + 1}`
}

/** Those that can be read, newest first, and each only when it is asked for. */
export function* manifestsIn(folder: string): Generator<Manifest, undefined> {
  for (const id of backupIds(folder)) {
    const manifest = orRefusal(() => readManifest(folder, id))
    if (!(manifest instanceof Refusal)) yield manifest
  }
}

/** Whether no file has been touched since the last backup. */
export function isBackedUp(folder: string): boolean {
  const stamps = new Map(
    manifestsIn(folder)
      .next()
      .value?.files.map(({ file, stamp }) => [file, stamp]),
  )
  return campaignFiles(folder).every((file) => stamps.get(file) === stampOf(join(folder, file)))
}
