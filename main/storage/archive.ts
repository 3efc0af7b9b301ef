import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { zipSync } from 'fflate'
import { LIMITS } from '../../app/input/limits'
import { Refusal } from '../../app/input/refusal'
import { figure } from '../../app/text/words'
import { saveFile } from '../save-file'
import { unzip } from '../unzip'
import { createFiles, freeFolder } from './create'
import { decodeCampaign, readBytes } from './decode'
import { reasonFor } from './faults'
import { CAMPAIGN_FILE, campaignFiles, isCampaignFile, isPictureFile } from './folder'
import { picturesNamedIn } from './pictures'

// An exported campaign is a zip of its folder, without the backups.

const TOO_BIG = `is over the limit of ${figure(LIMITS.campaignBytes / 1_000_000)} MB for an exported campaign`

/** Nothing may be writing to the campaign. */
export async function exportCampaign(folder: string, path: string): Promise<void> {
  const read = (file: string): [string, Buffer] => [file, readBytes(folder, file)]
  const all = campaignFiles(folder)
  const documents = all.filter((file) => !isPictureFile(file)).map(read)
  // A picture that has been replaced stays in the folder for undo, but is not handed on.
  const named = new Set(documents.flatMap(([, bytes]) => picturesNamedIn(bytes)))
  const files = [...documents, ...all.filter((file) => named.has(file)).map(read)]
  if (files.reduce((total, [, bytes]) => total + bytes.length, 0) > LIMITS.campaignBytes) {
    throw new Refusal(`The campaign ${TOO_BIG}. Copy its folder instead.`)
  }
  await saveFile(path, zipSync(Object.fromEntries(files)))
}

/** Unpacks it into a new folder in `parent`, and answers with that folder. */
export async function unpackCampaign(path: string, parent: string): Promise<string> {
  const { [CAMPAIGN_FILE]: campaign, ...others } = filesIn(path)
  if (!campaign) throw new Refusal(`“${basename(path)}” is not an exported campaign: it holds no ${CAMPAIGN_FILE}.`)
  const folder = freeFolder(parent, decodeCampaign(campaign).name)
  await createFiles(folder, new Map(Object.entries(others)), campaign)
  return folder
}

function filesIn(path: string): Record<string, Uint8Array> {
  const name = `“${basename(path)}”`
  let bytes: Buffer
  try {
    if (statSync(path).size > LIMITS.campaignBytes) throw new Refusal(`${name} ${TOO_BIG}.`)
    bytes = readFileSync(path)
  } catch (error) {
    throw new Refusal(`${name} cannot be read: ${reasonFor(error)}.`)
  }
  try {
    return unzip(bytes, { wanted: isCampaignFile, mostBytes: LIMITS.campaignBytes }).files
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`${name} is not an exported campaign, or is damaged.`)
  }
}
