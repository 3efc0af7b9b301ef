import { type ReactElement, useEffect, useState } from 'react'
import type { Backup } from '../../app/campaign/view'
import { dotted, figure } from '../../app/text/words'
import { call, onPush } from '../bridge'
import { DataTable, Empty, LinkButton, toastProblem } from '../components'
import { formatMoment, restoreBackup } from './restore'

const REASONS: Record<Backup['reason'], string> = {
  automatic: 'Automatic',
  manual: 'Made by you',
  'before-restore': 'Before a restore',
  'before-upgrade': 'Before an upgrade',
}

const HEADS = ['Made', 'Why', 'Campaign', { number: 'Vehicles' }, { number: 'People' }, { number: 'Encounters' }, '']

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
    <DataTable heads={HEADS}>
      {backups.map((backup) => (
        <tr key={backup.id}>
          <th scope="row">{formatMoment(backup.takenAt)}</th>
          <td className="muted">{REASONS[backup.reason]}</td>
          <td className="anywhere">{dotted(backup.name, backup.date)}</td>
          <td className="number">{figure(backup.vehicles)}</td>
          <td className="number">{figure(backup.people)}</td>
          <td className="number">{figure(backup.encounters)}</td>
          <td className="number">
            <LinkButton onClick={(click) => restoreBackup(backup, click)}>Restore</LinkButton>
          </td>
        </tr>
      ))}
    </DataTable>
  )
}
