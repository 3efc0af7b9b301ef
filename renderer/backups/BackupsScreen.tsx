import { type ReactElement, useState } from 'react'
import { call } from '../bridge'
import { attempt } from '../campaign/edit'
import { Button } from '../components/Button'
import { DetailPane } from '../components/Panes'
import { toast } from '../components/toast'
import { BackupList } from './BackupList'

export function BackupsScreen(): ReactElement {
  const [latest, setLatest] = useState('')
  async function take(): Promise<void> {
    setLatest((await call('backups:take')).id)
    toast('Backed up')
  }
  return (
    <DetailPane>
      <div className="row">
        <h1>Backups</h1>
        <Button className="push" onClick={() => attempt(take)}>
          Back up now
        </Button>
      </div>
      <p className="muted">
        Motorpool backs up as you work, and keeps backups spread over minutes, days and weeks. Restoring one first backs
        up the campaign as it is, so a restore can be undone.
      </p>
      <BackupList key={latest} />
    </DetailPane>
  )
}
