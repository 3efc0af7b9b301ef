import { type ReactElement, useEffect, useState } from 'react'
import { call, onPush } from '../bridge'
import { attempt } from '../campaign/edit'
import { Button, DetailPane, LinkButton, Section, toast, toastProblem } from '../components'
import { BackupList } from './BackupList'
import { CompareDialog } from './CompareDialog'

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
      <SetAside />
      <BackupList key={latest} />
    </DetailPane>
  )
}

/** The versions that were not chosen when a sync left two. */
function SetAside(): ReactElement | null {
  const [files, setFiles] = useState<string[]>([])
  const [compared, setCompared] = useState<string>()
  useEffect(() => {
    const list = (): unknown => call('files:set-aside').then(setFiles, toastProblem)
    list()
    return onPush('app-state:changed', ({ view }) => view && list())
  }, [])
  if (files.length === 0) return null
  return (
    <Section title="Versions set aside">
      <ul>
        {files.map((file) => (
          <li key={file} className="row">
            <span className="anywhere">{file}</span>
            <LinkButton className="push" onClick={() => setCompared(file)}>
              Compare
            </LinkButton>
          </li>
        ))}
      </ul>
      {compared && <CompareDialog file={compared} onClose={() => setCompared(undefined)} />}
    </Section>
  )
}
