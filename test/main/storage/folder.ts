import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createCampaign } from '../../../main/storage/create'
import { createEncounter, endEncounter } from '../../../main/storage/encounters'
import { GameTable } from '../../../main/storage/game-table'
import { campaignFiles } from '../../../main/storage/layout'
import { Office } from '../../../main/storage/office'
import { Seal } from '../../../main/storage/seal'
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
  return { store, table: new GameTable(store), folder: store.folder }
}

export async function openOffice(path: string) {
  let seal = ''
  const memory = {
    get: () => seal,
    set: (next) => {
      seal = next
    },
  }
  const office = new Office(tempFolder(), new Seal(memory))
  onTestFinished(() => office.quit())
  await office.open(path)
  return office
}

/** Each is an action, or a command to attempt. */
export async function play(table, id, ...actions) {
  for (const action of actions) {
    await table.act(id, (await table.open(id)).revision, action.do ? { type: 'attempt', command: action } : action)
  }
}

export async function start({ store, table }, name, ...actions) {
  const id = await createEncounter(store, preparation(name))
  await play(table, id, ...actions)
  return id
}

export const end = (store, id) => endEncounter(store, id, { endings: [] })

export const rename = (name) => ({ type: 'patch', list: 'vehicles', id: 'magpie', values: { name } })

export const bytesOf = (folder) =>
  Object.fromEntries(campaignFiles(folder).map((file) => [file, readFileSync(join(folder, file), 'latin1')]))
