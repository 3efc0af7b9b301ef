import { basename, parse } from 'node:path'
import type { Desktop } from '../desktop'
import { fileNameFor, saveFile } from '../save-file'
import { packEncounter, unpackEncounter } from '../storage/encounter-files'
import type { OpenCampaigns } from '../storage/open-campaigns'

const filters = [{ name: 'Encounter file', extensions: ['json'] }]

export function serveEncounterFiles({ ipc, dialogs }: Desktop, campaigns: OpenCampaigns): void {
  ipc.handle('encounter-file:open', async () => {
    const path = await dialogs.chooseFile({ title: 'Open an encounter file', filters })
    if (!path) return null
    const { readTextFile } = await import('../text-file')
    return unpackEncounter(campaigns.store, readTextFile(path), parse(path).name)
  })

  ipc.handle('encounter-file:save', async ({ id, played }) => {
    const { bytes, problems } = packEncounter(campaigns.store, id, played)
    const defaultPath = `${fileNameFor(campaigns.store.encounter(id).name)}.json`
    const path = await dialogs.chooseSavePath({ title: 'Export an encounter file', defaultPath, filters })
    if (!path) return null
    await saveFile(path, bytes)
    return [`Exported ${basename(path)}.`, ...problems].join(' ')
  })
}
