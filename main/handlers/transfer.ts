import { basename } from 'node:path'
import { app } from 'electron'
import { gone } from '../../app/campaign/records'
import { findById } from '../../app/encounter/chase'
import { exportVehicle } from '../../app/export/json'
import type { Roster } from '../../app/import/plan'
import type { ImportSource } from '../../app/ipc/transfer'
import type { Desktop } from '../desktop'
import { fileNameFor } from '../save-file'
import { writeDurably } from '../storage/durable'
import { saving } from '../storage/faults'
import type { OpenCampaigns } from '../storage/open-campaigns'
import type { Jobs, Source } from '../transfer/transfer.worker'
import { JobThread } from '../workers'

const IMPORTABLE = [
  { name: 'Tables, actors and exports', extensions: ['csv', 'tsv', 'txt', 'md', 'xlsx', 'json', 'db', 'motorpool'] },
  { name: 'All files', extensions: ['*'] },
]

export function serveTransfer({ ipc, dialogs }: Desktop, campaigns: OpenCampaigns): void {
  const thread = new JobThread<Jobs>('transfer', 'Reading or writing the file')

  function roster(): Roster {
    const { rules, vehicles, people, crews, imports } = campaigns.store.campaign
    return { rules, vehicles, people, crews, imports }
  }

  async function locate(source: ImportSource): Promise<{ name: string; source: Source } | undefined> {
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
    const filters = [{ name: extension.toUpperCase(), extensions: [extension] }]
    const path = await dialogs.chooseSavePath({
      title: 'Export',
      defaultPath: `${fileNameFor(stem)}.${extension}`,
      filters,
    })
    if (path === undefined) return null
    const made = await text()
    await saving('The export', () => writeDurably(path, Buffer.from(made.text)))
    return [`Exported ${basename(path)}.`, ...made.problems].join(' ')
  }

  ipc.handle('import:open', async (asked) => {
    const found = await locate(asked)
    return found ? thread.call('open', found.name, found.source, roster()) : null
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
  ipc.handle('import:close', () => thread.rest())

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
