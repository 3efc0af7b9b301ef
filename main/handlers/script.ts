import { basename, parse } from 'node:path'
import { encounterFrom, scriptFrom } from '../../app/campaign/planning/scripts'
import { readScript } from '../../app/scripts/script'
import type { Desktop } from '../desktop'
import { fileNameFor, saveFile } from '../save-file'
import { circumstances } from '../storage/circumstances'
import { addEncounter } from '../storage/encounters'
import type { OpenCampaigns } from '../storage/open-campaigns'

const filters = [{ name: 'Encounter script', extensions: ['json'] }]

export function serveScript({ ipc, dialogs }: Desktop, campaigns: OpenCampaigns): void {
  ipc.handle('script:open', async () => {
    const path = await dialogs.chooseFile({ title: 'Open a script', filters })
    if (!path) return null
    const { readTextFile } = await import('../text-file')
    const { store } = campaigns
    const script = readScript(readTextFile(path))
    return addEncounter(store, encounterFrom(store.campaign, script, parse(path).name, circumstances()))
  })

  ipc.handle('script:save', async (id) => {
    const encounter = campaigns.store.encounter(id)
    const text = `${JSON.stringify(scriptFrom(campaigns.store.campaign, encounter), null, 2)}\n`
    const defaultPath = `${fileNameFor(encounter.name)}.json`
    const path = await dialogs.chooseSavePath({ title: 'Save as a script', defaultPath, filters })
    if (!path) return null
    await saveFile(path, Buffer.from(text))
    return basename(path)
  })
}
