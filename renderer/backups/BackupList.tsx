import { type ReactElement, useEffect, useState } from 'react'
import type { Backup } from '../../app/campaign/view'
import { dotted, figure } from '../../app/text/words'
import { call, onPush } from '../bridge'
import { Button } from '../components/Button'
import { Empty } from '../components/Empty'
import { toastProblem } from '../components/toast'
import { formatMoment, restoreBackup } from './restore'

const REASONS: Record<Backup['reason'], string> = {
  automatic: 'Automatic',
  manual: 'Made by you',
  'before-restore': 'Before a restore',
  'before-upgrade': 'Before an upgrade',
}

/** The backups of the open campaign, or of the one that failed to open. */
export function BackupList(): ReactElement | null {
  const [backups, setBackups] = useState<Backup[]>()
  useEffect(() => {
    const list = (): unknown => call('backups:list').then(setBackups, toastProblem)
    list()
    return onPush('app-state:changed', ({ view }) => view && list())
  }, [])
  if (!backups) return null
  if (backups.length === 0) return <Empty title="No backups yet">The first is made when you change something.</Empty>
  return (
    <table className="data-table">
      <thead>
        <tr>
          <th>Made</th>
          <th>Why</th>
          <th>Campaign</th>
          <th className="number">Vehicles</th>
          <th className="number">People</th>
          <th className="number">Encounters</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {backups.map((backup) => (
          <tr key={backup.id}>
            <th scope="row">{formatMoment(backup.takenAt)}</th>
            <td className="muted">{REASONS[backup.reason]}</td>
            <td className="anywhere">{dotted(backup.name, backup.date)}</td>
            <td className="number">{figure(backup.vehicles)}</td>
            <td className="number">{figure(backup.people)}</td>
            <td className="number">{figure(backup.encounters)}</td>
            <td className="number">
              <Button variant="link" onClick={(click) => restoreBackup(backup, click)}>
                Restore
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
