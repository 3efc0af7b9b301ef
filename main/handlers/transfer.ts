import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { basename, join, parse } from 'node:path'
import { app } from 'electron'
import { gone } from '../../app/campaign/records'
import { findById } from '../../app/encounter/chase'
import { exportVehicle } from '../../app/export/json'
import type { Roster } from '../../app/import/plan'
import { type ImportSource, isExportedCampaign } from '../../app/ipc/transfer'
import type { Desktop } from '../desktop'
import { fileNameFor, saveFile } from '../save-file'
import { unpackEncounter } from '../storage/encounter-files'
import { saving } from '../storage/faults'
import type { OpenCampaigns } from '../storage/open-campaigns'
import type { Jobs, Source } from '../transfer/transfer.worker'
import { JobThread } from '../workers'

const IMPORTABLE = [
  { name: 'Tables, actors and exports', extensions: ['csv', 'tsv', 'txt', 'md', 'xlsx', 'json', 'db', 'motorpool'] },
  { name: 'All files', extensions: ['*'] },
]

interface Located {
  name: string
  source: Source
}

/** A dropped campaign has no path, so it is written to a file for as long as it takes to unpack. */
async function openCampaign(campaigns: OpenCampaigns, { name, source }: Located): Promise<void> {
  if (!('bytes' in source)) return campaigns.open('path' in source ? source.path : gone('file'))
  const folder = await mkdtemp(join(app.getPath('temp'), 'motorpool-'))
  try {
    const path = join(folder, `${fileNameFor(parse(name).name)}.motorpool`)
    await saving('The dropped campaign', () => writeFile(path, source.bytes))
    await campaigns.open(path)
  } finally {
    await rm(folder, { recursive: true })
  }
}

export function serveTransfer({ ipc, dialogs }: Desktop, campaigns: OpenCampaigns): void {
  const thread = new JobThread<Jobs>('transfer', 'Reading or writing the file')

  /** The campaign or the encounter file that the user is being asked about. */
  let shared: (Located & { encounter: string | null }) | undefined

  function roster(): Roster {
    const { rules, vehicles, people, crews, imports } = campaigns.store.campaign
    return { rules, vehicles, people, crews, imports }
  }

  async function locate(source: ImportSource): Promise<Located | undefined> {
    if (source.from === 'shared-file') return shared
    if (source.from === 'paste') return { name: 'pasted cells', source }
    if (source.from === 'dropped-file') return { name: source.name, source }
    const path = await dialogs.chooseFile({ title: 'Import', filters: IMPORTABLE })
    return path === undefined ? undefined : { name: basename(path), source: { path } }
  }

  async function save(
    stem: string,
    extension: string,
    text: () => Promise<{ text: string; problems: string[] }>,
  ): Promise<string | null> {
    const kind = { name: extension.toUpperCase(), extensions: [extension] }
    const path = await dialogs.chooseSavePath('Export', stem, kind)
    if (path === undefined) return null
    const made = await text()
    await saveFile(path, Buffer.from(made.text))
    return [`Exported ${basename(path)}.`, ...made.problems].join(' ')
  }

  ipc.handle('import:open', async (asked) => {
    const found = await locate(asked)
    if (!found) return null
    const { name, source } = found
    if (found !== shared) {
      const encounter = isExportedCampaign(name) ? null : await thread.call('encounterTextOf', source)
      shared = encounter || isExportedCampaign(name) ? { ...found, encounter } : undefined
      if (shared) return { name, holds: encounter ? 'encounter' : 'campaign' }
    }
    return thread.call('open', name, source, roster())
  })
  ipc.handle('import:whole', async () => {
    const file = shared ?? gone('file')
    if (file.encounter) return unpackEncounter(campaigns.store, file.encounter, parse(file.name).name)
    await openCampaign(campaigns, file)
    return null
  })
  ipc.handle('import:decode', (encoding) => thread.call('decode', encoding))
  ipc.handle('import:plan', (choices) => thread.call('plan', choices))
  ipc.handle('import:rows', (page) => thread.call('rows', page))
  ipc.handle('import:finish', async (choices) => {
    const { store } = campaigns
    const { edit, ...outcome } = await thread.call('finish', choices, roster())
    if (edit) await store.edit(edit)
    return outcome
  })
  ipc.handle('import:close', () => {
    shared = undefined
    return thread.rest()
  })

  ipc.handle('export:list', ({ what, format }) =>
    save(`${campaigns.store.campaign.name} ${what}`, format, () =>
      thread.call('export', campaigns.store.folder, campaigns.store.campaign, what, format, app.getSystemLocale()),
    ),
  )
  ipc.handle('export:vehicle', (id) => {
    const { campaign } = campaigns.store
    const vehicle = findById(campaign.vehicles, id) ?? gone('vehicle')
    return save(vehicle.name, 'json', async () => ({ text: exportVehicle(campaign, vehicle), problems: [] }))
  })
}
