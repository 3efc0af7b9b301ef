import type { Backup } from '../../app/campaign/view'
import { call } from '../bridge'
import { leaving } from '../campaign/edit'
import { toast } from '../components/toast'

export function formatMoment(timestamp: string): string {
  return new Date(timestamp).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
}

export function restoreBackup(backup: Backup): Promise<boolean> {
  return leaving(async () => {
    const before = await call('backups:restore', backup.id)
    toast(`Restored the backup of ${formatMoment(backup.takenAt)}`, {
      action: { label: 'Undo', run: () => restoreBackup(before) },
    })
  })
}
