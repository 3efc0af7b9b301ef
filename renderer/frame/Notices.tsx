import { type ReactElement, useState } from 'react'
import { count } from '../../app/text/words'
import { call } from '../bridge'
import { attempt } from '../campaign/edit'
import { useView } from '../campaign/store'
import { Button } from '../components/Button'
import { Notice } from '../components/Notice'

/** Whatever is wrong with the campaign's files, above every screen. */
export function Notices(): ReactElement {
  const trouble = useView((view) => view.trouble)
  const damaged = useView((view) => view.damaged)
  const [dismissed, setDismissed] = useState<string[]>([])
  const unread = damaged.filter(({ id }) => !dismissed.includes(id))
  const [first] = unread
  const changed = trouble?.kind === 'changed'
  return (
    <>
      {trouble && (
        <Notice
          problem
          actions={
            <>
              <Button variant="primary" onClick={() => attempt(() => call('campaign:retry'))}>
                {changed ? 'Load it again' : 'Try again'}
              </Button>
              {trouble.waiting > 0 && (
                <Button onClick={() => attempt(() => call('campaign:give-up-changes'))}>
                  Give up {count(trouble.waiting, 'change')}
                </Button>
              )}
            </>
          }
        >
          <b>{changed ? 'Changed by another program.' : 'Not saved.'}</b> {trouble.message}
        </Notice>
      )}
      {first && (
        <Notice
          problem
          actions={
            <>
              <Button variant="primary" onClick={() => attempt(() => call('backups:restore-encounter', first.id))}>
                Restore it from a backup
              </Button>
              <Button onClick={() => setDismissed(damaged.map(({ id }) => id))}>Dismiss</Button>
            </>
          }
        >
          <b>{count(unread.length, 'encounter')} cannot be read.</b> {first.message}
        </Notice>
      )}
    </>
  )
}
