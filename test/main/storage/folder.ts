import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createCampaign } from '../../../main/storage/create'
import { createEncounter, endEncounter } from '../../../main/storage/encounters'
import { campaignFiles } from '../../../main/storage/folder'
import { OpenCampaigns } from '../../../main/storage/open-campaigns'
import { PlaySession } from '../../../main/storage/play-session'
import { Store } from '../../../main/storage/store'
import { garage, preparation } from '../../app/campaign/garage'
import { makeTempFolder, removeFolder } from '../../folders'

export function tempFolder() {
  const folder = makeTempFolder()
  onTestFinished(() => removeFolder(folder))
  return folder
}

export async function campaignFolder() {
  const folder = join(tempFolder(), 'campaign')
  await createCampaign(folder, { campaign: garage(), encounters: new Map() })
  return folder
}

export async function openStore(folder?: string) {
  const store = await Store.open(folder ?? (await campaignFolder()))
  onTestFinished(() => store.close())
  return { store, session: new PlaySession(store), folder: store.folder }
}

export async function openCampaigns(path: string) {
  const campaigns = new OpenCampaigns(tempFolder())
  onTestFinished(() => campaigns.quit())
  await campaigns.open(path)
  return campaigns
}

/** Each is an action, or a command to attempt. */
export async function play(session, id, ...actions) {
  for (const action of actions) {
    await session.act(id, (await session.open(id)).revision, action.do ? { type: 'attempt', command: action } : action)
  }
}

export async function start({ store, session }, name, ...actions) {
  const id = await createEncounter(store, preparation(name))
  await play(session, id, ...actions)
  return id
}

export const end = (store, id) => endEncounter(store, id, { endings: [] })

export const rename = (name) => ({ type: 'patch', list: 'vehicles', id: 'magpie', values: { name } })

export const bytesOf = (folder) =>
  Object.fromEntries(campaignFiles(folder).map((file) => [file, readFileSync(join(folder, file), 'latin1')]))
