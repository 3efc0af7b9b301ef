import { readdirSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { encounterId } from '../../app/campaign/campaign'
import { pictureName } from '../../app/encounter/cast'
import { isAbsence, unreadable } from './faults'

// Files are named from the campaign's folder, with forward slashes, in messages, manifests and archives alike.

export const CAMPAIGN_FILE = 'campaign.json'
export const ENCOUNTERS = 'encounters'
export const PICTURES = 'pictures'
export const LOCK_FILE = 'motorpool.lock'
export const BACKUPS = 'backups'
/** The versions of files that were not chosen over their conflicted copies. It mirrors the campaign's folder. */
export const SET_ASIDE = 'set-aside/'
export const RESTORE_MARKER = `${BACKUPS}/restoring`

export function encounterFile(id: string): string {
  return `${ENCOUNTERS}/${encounterId.parse(id)}.json`
}

export function encounterIdOf(file: string): string | undefined {
  return encounterId.safeParse(/^encounters\/(.*)\.json$/.exec(file)?.[1]).data
}

export function isPictureFile(file: string): boolean {
  return file.startsWith(`${PICTURES}/`) && pictureName.safeParse(file.slice(PICTURES.length + 1)).success
}

/** Nothing else is ever written from a manifest or an archive, so neither can reach outside the campaign. */
export function isCampaignFile(file: string): boolean {
  return file === CAMPAIGN_FILE || encounterIdOf(file) !== undefined || isPictureFile(file)
}

/** None if there is no such folder: git and some sync tools leave out empty ones. */
export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch (error) {
    if (isAbsence(error)) return []
    throw unreadable(`The folder “${basename(folder)}”`, error)
  }
}

/** Differs whenever the file has been written or replaced. Undefined if there is no file. */
export function stampOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
    return stats && `${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`
  } catch (error) {
    if (isAbsence(error)) return undefined
    throw unreadable(basename(path), error)
  }
}

export function filesIn(folder: string, part: string): string[] {
  return listFolder(join(folder, part)).map((name) => `${part}/${name}`)
}

export function encounterIds(folder: string): string[] {
  return filesIn(folder, ENCOUNTERS).flatMap((file) => encounterIdOf(file) ?? [])
}

/** campaign.json comes last, which is the order in which to write them. */
export function campaignFiles(folder: string): string[] {
  const parts = [...filesIn(folder, PICTURES), ...filesIn(folder, ENCOUNTERS)]
  return [...parts.filter(isCampaignFile), CAMPAIGN_FILE]
}

/** The names of its JSON files, without the extension. */
export function jsonNamesIn(folder: string): string[] {
  return listFolder(folder).flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? [])
}
