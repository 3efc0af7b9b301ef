import { existsSync } from 'node:fs'
import { mkdir, readFile, rm, rmdir } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { newCampaign } from '../../app/campaign/campaign'
import type { Contents } from '../../app/campaign/encounter'
import { sampleCampaign } from '../../app/campaign/sample'
import { Refusal } from '../../app/input/refusal'
import type { SystemId } from '../../app/systems'
import { resourceFile } from '../files'
import { fileNameFor } from '../save-file'
import { ensureFolder, syncFolder, writeInto } from './durable'
import { encode } from './encode'
import { saving } from './faults'
import { CAMPAIGN_FILE, ENCOUNTERS, encounterFile, listFolder, PICTURES } from './folder'
import { whileLocked } from './lock'

export interface CampaignOptions {
  rules: SystemId
  sample?: boolean
  /** A sample has a name of its own. */
  name?: string | undefined
}

export async function contentsFor({ rules, name, sample }: CampaignOptions): Promise<Contents> {
  if (!sample) return { campaign: newCampaign(name ?? 'New campaign', rules), encounters: new Map() }
  const story = JSON.parse(await readFile(resourceFile('samples', `${rules}.json`), 'utf8'))
  return sampleCampaign(rules, name ? { ...story, name } : story, new Date().toISOString())
}

export function createCampaign(folder: string, { campaign, encounters }: Contents): Promise<void> {
  const files = [...encounters].map(([id, encounter]): [string, Buffer] => [encounterFile(id), encode(encounter)])
  return createFiles(folder, new Map(files), encode(campaign))
}

/** campaign.json comes last, so that a folder left half made is not taken for a campaign. */
export async function createFiles(folder: string, files: Map<string, Uint8Array>, campaign: Uint8Array): Promise<void> {
  const checkFree = (names: string[]): void => {
    if (names.includes(CAMPAIGN_FILE)) throw new Refusal(`There is a campaign in “${folder}” already.`)
  }
  const fill = async (): Promise<void> => {
    checkFree(listFolder(folder))
    try {
      await ensureFolder(join(folder, ENCOUNTERS))
      for (const [file, bytes] of files) await writeInto(folder, file, bytes)
      await writeInto(folder, CAMPAIGN_FILE, campaign)
    } catch (error) {
      // What was written would be in the way of a second try.
      for (const part of [CAMPAIGN_FILE, ENCOUNTERS, PICTURES])
        await rm(join(folder, part), { recursive: true, force: true })
      throw error
    }
  }
  await saving('The campaign', async () => {
    const names = listFolder(folder).filter((name) => !name.startsWith('.'))
    checkFree(names)
    if (names.length > 0) throw new Refusal(`“${folder}” has other files in it; a campaign needs a folder of its own.`)
    const isNew = (await mkdir(folder, { recursive: true })) !== undefined
    try {
      await syncFolder(dirname(resolve(folder)))
      await whileLocked(folder, fill)
    } catch (error) {
      if (isNew && listFolder(folder).length === 0) await rmdir(folder)
      throw error
    }
  })
}

/** A folder in `parent` that does not exist yet, named after the campaign. */
export function freeFolder(parent: string, campaignName: string): string {
  const stem = fileNameFor(campaignName)
  let folder = join(parent, stem)
  for (let number = 2; existsSync(folder); number++) folder = join(parent, `${stem} ${number}`)
  return folder
}
