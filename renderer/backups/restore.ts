import type { Backup } from '../../app/campaign/view'
import { call } from '../bridge'
import { leaving, toastWithUndo } from '../campaign/edit'
import { toast } from '../components'

export function formatMoment(timestamp: string): string {
  return new Date(timestamp).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
}

let isRestoring = false

/** The list changes under the pointer as a restore ends, so a second click could land on another backup. */
export async function restoreBackup(backup: Backup, click?: { detail: number }): Promise<void> {
  if (isRestoring || (click && click.detail > 1)) return
  isRestoring = true
  await leaving(async () => {
    const before = await call('backups:restore', backup.id)
    if (!before) return toast('The campaign can be read now, so nothing was restored')
    toastWithUndo(`Restored the backup of ${formatMoment(backup.takenAt)}`)
  })
  isRestoring = false
}

export function restoreEncounter(id: string): Promise<boolean> {
  return leaving(async () => {
    const backup = await call('backups:restore-encounter', id)
    toast(
      backup
        ? `Restored it as it was on ${formatMoment(backup.takenAt)}`
        : 'Its file is sound now, so nothing was restored',
    )
  })
}
