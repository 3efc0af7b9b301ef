import { readdirSync } from 'node:fs'
import { encounterId } from '../../app/campaign/campaign'
import { errorCode } from './faults'

// Files are named from the campaign's folder, with forward slashes, in messages, manifests and archives alike.

export const CAMPAIGN_FILE = 'campaign.json'
export const ENCOUNTERS = 'encounters'
export const PICTURES = 'pictures'
export const LOCK_FILE = 'motorpool.lock'
export const BACKUPS = 'backups'
export const RESTORE_MARKER = `${BACKUPS}/restoring`

export function encounterFile(id: string): string {
  return `${ENCOUNTERS}/${encounterId.parse(id)}.json`
}

function encounterIdOf(file: string): string | undefined {
  return encounterId.safeParse(/^encounters\/(.*)\.json$/.exec(file)?.[1]).data
}

/** Nothing else is ever written from a manifest or an archive, so neither can reach outside the campaign. */
export function isCampaignFile(file: string): boolean {
  return file === CAMPAIGN_FILE || encounterIdOf(file) !== undefined
}

/** None if there is no such folder: git and some sync tools leave out empty ones. */
export function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return []
    throw error
  }
}

export function encounterIds(folder: string): string[] {
  return listFolder(`${folder}/${ENCOUNTERS}`).flatMap((name) => encounterIdOf(`${ENCOUNTERS}/${name}`) ?? [])
}

export function campaignFiles(folder: string): string[] {
  return [...encounterIds(folder).map(encounterFile), CAMPAIGN_FILE]
}
