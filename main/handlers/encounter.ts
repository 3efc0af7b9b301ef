import { endingsOf } from '../../app/campaign/closing'
import type { Desktop } from '../desktop'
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

export function serveEncounter({ ipc }: Desktop, campaigns: OpenCampaigns): void {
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
    endingsOf(campaigns.store.campaign, id, stillOpen(campaigns.store, id).encounter),
  )
  ipc.handle('encounter:close', ({ id, ...review }) => endEncounter(campaigns.store, id, review))
  ipc.handle('encounter:reopen', (id) => reopenEncounter(campaigns.store, id))
}
