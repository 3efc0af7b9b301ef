import { type ReactElement, useState } from 'react'
import type { OpenFailure } from '../../app/campaign/view'
import { BackupList } from '../backups/BackupList'
import { formatMoment, restoreBackup } from '../backups/restore'
import { call } from '../bridge'
import { attempt } from '../campaign/edit'
import { Button, Dialog, Notice } from '../components'

const HEADINGS: Record<OpenFailure['kind'], string> = {
  missing: 'The campaign was not found.',
  damaged: 'The campaign cannot be read.',
  busy: 'The campaign cannot be reached just now.',
  newer: 'The campaign needs a newer Motorpool.',
  locked: 'The campaign is in use.',
}

/** Why a campaign did not open, and the ways forward. */
export function Failure({ failure: { kind, message, backup } }: { failure: OpenFailure }): ReactElement {
  const [choosing, setChoosing] = useState(false)
  return (
    <>
      <Notice
        problem
        actions={
          <>
            {backup && (
              <>
                <Button variant="primary" onClick={(click) => restoreBackup(backup, click)}>
                  Restore the backup of {formatMoment(backup.takenAt)}
                </Button>
                <Button onClick={() => setChoosing(true)}>Other backups</Button>
              </>
            )}
            <Button onClick={() => attempt(() => call('campaign:retry'))}>Try again</Button>
            <Button onClick={() => attempt(() => call('campaign:close'))}>Dismiss</Button>
          </>
        }
      >
        <b>{HEADINGS[kind]}</b> {message}
      </Notice>
      {choosing && (
        <Dialog title="Backups" size="wide" onClose={() => setChoosing(false)}>
          <BackupList />
        </Dialog>
      )}
    </>
  )
}
