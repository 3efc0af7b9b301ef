import { basename, parse } from 'node:path'
import { reviewLinesOf } from '../../app/campaign/closing'
import type { Desktop } from '../desktop'
import { saveFile } from '../save-file'
import { packEncounter, unpackEncounter } from '../storage/encounter-files'
import {
  createEncounter,
  deleteEncounter,
  duplicateEncounter,
  editEncounter,
  endEncounter,
  reopenEncounter,
  resetEncounter,
  restoreEncounter,
  stillOpen,
} from '../storage/encounters'
import type { OpenCampaigns } from '../storage/open-campaigns'

const FILE = { name: 'Encounter file', extensions: ['json'] }

export function serveEncounter({ ipc, dialogs }: Desktop, campaigns: OpenCampaigns): void {
  ipc.handle('encounter:create', (preparation) => createEncounter(campaigns.store, preparation))
  ipc.handle('encounter:duplicate', (id) => duplicateEncounter(campaigns.store, id))
  ipc.handle('encounter:edit', ({ id, typing, ...edits }) => editEncounter(campaigns.store, id, edits, typing))
  ipc.handle('encounter:delete', (id) => deleteEncounter(campaigns.store, id))
  ipc.handle('encounter:restore', (id) => restoreEncounter(campaigns.store, id))
  ipc.handle('encounter:read', (id) => campaigns.store.encounter(id))

  ipc.handle('encounter:open', (id) => campaigns.session.open(id))
  ipc.handle('encounter:leave', (id) => (campaigns.view ? campaigns.session.leave(id) : undefined))
  ipc.handle('encounter:act', ({ id, revision, action }) => campaigns.session.act(id, revision, action))
  ipc.handle('encounter:reset', (id) => resetEncounter(campaigns.store, id))
  campaigns.on('replaced', (playView) => ipc.push('encounter:replaced', playView))

  ipc.handle('encounter:review', (id) =>
    reviewLinesOf(campaigns.store.campaign, id, stillOpen(campaigns.store, id).encounter),
  )
  ipc.handle('encounter:close', ({ id, ...review }) => endEncounter(campaigns.store, id, review))
  ipc.handle('encounter:reopen', (id) => reopenEncounter(campaigns.store, id))

  ipc.handle('encounter-file:open', async () => {
    const path = await dialogs.chooseFile({ title: 'Open an encounter file', filters: [FILE] })
    if (!path) return null
    const { readTextFile } = await import('../text-file')
    return unpackEncounter(campaigns.store, readTextFile(path), parse(path).name)
  })

  ipc.handle('encounter-file:save', async ({ id, played }) => {
    const { bytes, problems } = packEncounter(campaigns.store, id, played)
    const path = await dialogs.chooseSavePath('Export an encounter file', campaigns.store.encounter(id).name, FILE)
    if (!path) return null
    await saveFile(path, bytes)
    return [`Exported ${basename(path)}.`, ...problems].join(' ')
  })
}
