import { call } from '../bridge'
import { attempt, save } from '../campaign/edit'
import { commitDrafts } from '../components/drafts'
import { toast } from '../components/toast'
import { go } from '../frame/route'

interface Named {
  id: string
  name: string
}

function show(id: string | null): void {
  if (id !== null) go('encounters', { id })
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

export function openScript(): Promise<boolean> {
  return attempt(async () => show(await call('script:open')))
}

export async function saveScript({ id }: Named): Promise<void> {
  await commitDrafts()
  await attempt(async () => {
    const file = await call('script:save', id)
    if (file !== null) toast(`Saved ${file}`)
  })
}
