import { endingsOf } from '../../app/campaign/closing'
import type { Desktop } from '../desktop'
import {
  createEncounter,
  deleteEncounter,
  duplicateEncounter,
  editEncounter,
  endEncounter,
  resetEncounter,
  restoreEncounter,
  resumeEncounter,
  stillOpen,
} from '../storage/encounters'
import type { Office } from '../storage/office'

export function serveEncounter({ ipc }: Desktop, office: Office): void {
  ipc.handle('encounter:create', (preparation) => createEncounter(office.store, preparation))
  ipc.handle('encounter:duplicate', (id) => duplicateEncounter(office.store, id))
  ipc.handle('encounter:edit', ({ id, typing, ...edits }) => editEncounter(office.store, id, edits, typing))
  ipc.handle('encounter:delete', (id) => deleteEncounter(office.store, id))
  ipc.handle('encounter:restore', (id) => restoreEncounter(office.store, id))
  ipc.handle('encounter:read', (id) => office.store.encounter(id))

  ipc.handle('encounter:open', (id) => office.table.open(id))
  ipc.handle('encounter:leave', (id) => (office.view ? office.table.leave(id) : undefined))
  ipc.handle('encounter:act', ({ id, revision, action }) => office.table.act(id, revision, action))
  ipc.handle('encounter:reset', (id) => resetEncounter(office.store, id))
  office.on('replaced', (sitting) => ipc.push('encounter:replaced', sitting))

  ipc.handle('encounter:review', (id) => endingsOf(office.store.campaign, stillOpen(office.store, id).encounter))
  ipc.handle('encounter:close', ({ id, ...review }) => endEncounter(office.store, id, review))
  ipc.handle('encounter:reopen', (id) => resumeEncounter(office.store, id))
}
