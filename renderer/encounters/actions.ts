import type { AddedEncounter } from '../../app/ipc/encounter'
import { call } from '../bridge'
import { attempt, save, toastWithUndo } from '../campaign/edit'
import { commitDrafts } from '../components'
import { go } from '../frame/route'
import { exporting } from '../transfer/transfer'

interface Named {
  id: string
  name: string
}

function show(id: string): void {
  go('encounters', { id })
}

export function createEncounter(name: string): Promise<boolean> {
  return save(async () => show(await call('encounter:create', { name })))
}

export async function duplicateEncounter({ id, name }: Named): Promise<void> {
  await commitDrafts()
  await save(async () => show(await call('encounter:duplicate', id)), `Duplicated ${name}`)
}

export function deleteEncounter({ id, name }: Named): Promise<boolean> {
  return save(() => call('encounter:delete', id), `Deleted ${name}`)
}

export function showAdded(added: AddedEncounter | null): void {
  if (!added) return
  show(added.id)
  toastWithUndo(added.sentence)
}

export function openEncounterFile(): Promise<boolean> {
  return attempt(async () => showAdded(await call('encounter-file:open')))
}

/** As it was prepared, unless `played`. */
export function exportEncounter(id: string, played: boolean): Promise<boolean> {
  return exporting(() => call('encounter-file:save', { id, played }))
}
