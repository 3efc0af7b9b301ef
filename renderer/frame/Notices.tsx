import { type ReactElement, useState } from 'react'
import { heldTwice } from '../../app/campaign/holds'
import type { EncounterFault, Trouble } from '../../app/campaign/view'
import { count } from '../../app/text/words'
import { restoreEncounter } from '../backups/restore'
import { call } from '../bridge'
import { attempt, giveUpWaiting } from '../campaign/edit'
import { useView } from '../campaign/store'
import { Button, Dialog, lazyNamed, Notice } from '../components'

const CompareDialog = lazyNamed('CompareDialog', () => import('../backups/CompareDialog'))

/** Whatever is wrong with the campaign's files, above every screen. */
export function Notices(): ReactElement {
  const trouble = useView((view) => view.trouble)
  const faults = useView((view) => view.faults)
  const copies = useView((view) => view.copies)
  const twice = useView(({ campaign, encounters }) => heldTwice(campaign, encounters))
  const encounters = useView((view) => view.encounters)
  const [dismissed, setDismissed] = useState<string[]>([])
  const dismiss = (...messages: string[]): void => setDismissed([...dismissed, ...messages])
  const unread = faults.filter(({ message }) => !dismissed.includes(message))
  const dropped = encounters.find(({ notice }) => notice && !dismissed.includes(notice))?.notice
  const [[fault], [copy]] = [unread, copies]
  return (
    <>
      {trouble && <TroubleNotice key={String(trouble.isWaiting)} trouble={trouble} />}
      {copy && <CopyNotice key={copy} file={copy} others={copies.length - 1} />}
      {fault && (
        <FaultNotice
          fault={fault}
          others={unread.length - 1}
          onDismiss={() => dismiss(...unread.map(({ message }) => message))}
        />
      )}
      {dropped && (
        <Notice caution actions={<Button onClick={() => dismiss(dropped)}>Dismiss</Button>}>
          {dropped}
        </Notice>
      )}
      {twice && !dismissed.includes(twice) && (
        <Notice caution actions={<Button onClick={() => dismiss(twice)}>Dismiss</Button>}>
          <b>{twice}</b> campaign.json may be older than these chases. Wait for your sync, or end them both: the damage
          of each will count once.
        </Notice>
      )}
    </>
  )
}

const HEADINGS: Record<Trouble['kind'], string> = {
  failed: 'Not saved.',
  changed: 'Changed by another program.',
  dropped: 'Not done.',
}

/** While a change waits it is also a dialog, which comes up over whichever dialog made the change. */
function TroubleNotice({ trouble: { kind, message, isWaiting } }: { trouble: Trouble }): ReactElement {
  const [isAsking, setAsking] = useState(isWaiting)
  const label = { failed: 'Try again', changed: 'Load it again', dropped: 'Dismiss' }[kind]
  const actions = (
    <>
      <Button variant="primary" data-autofocus onClick={() => attempt(() => call('campaign:retry'))}>
        {label}
      </Button>
      {isWaiting && <Button onClick={giveUpWaiting}>Give up the change</Button>}
    </>
  )
  if (isAsking) {
    return (
      <Dialog title="Your last change is not saved" actions={actions} onClose={() => setAsking(false)}>
        <p role="alert">{message}</p>
        <p className="muted">
          The change is waiting, and Motorpool takes no other until it is saved or given up.
          {kind === 'changed' && ' Loading the campaign again makes your change on top, if it still fits.'}
        </p>
      </Dialog>
    )
  }
  return (
    <Notice problem actions={actions}>
      <b>{HEADINGS[kind]}</b> {message} {isWaiting && 'Your last change is waiting, and no other is taken meanwhile.'}
    </Notice>
  )
}

function CopyNotice({ file, others }: { file: string; others: number }): ReactElement {
  const [isComparing, setComparing] = useState(false)
  return (
    <>
      <Notice
        caution
        actions={
          <Button variant="primary" onClick={() => setComparing(true)}>
            Compare and choose
          </Button>
        }
      >
        <b>
          A sync has left {others > 0 ? count(others + 1, 'conflicted copy', 'conflicted copies') : 'a conflicted copy'}
          .
        </b>{' '}
        “{file}” may hold work that is not shown here.
      </Notice>
      {isComparing && <CompareDialog file={file} onClose={() => setComparing(false)} />}
    </>
  )
}

interface FaultNoticeProps {
  fault: EncounterFault
  others: number
  onDismiss: () => void
}

function FaultNotice({ fault: { id, kind, message }, others, onDismiss }: FaultNoticeProps): ReactElement {
  const accept = (): Promise<void> => call('files:accept-encounter', id)
  const actions = (
    <>
      <Button variant="primary" onClick={() => attempt(() => call('files:check'))}>
        Look again
      </Button>
      {kind !== 'busy' && <Button onClick={() => restoreEncounter(id)}>Restore it from a backup</Button>}
      {kind === 'differs' && (
        <>
          <Button onClick={() => attempt(() => accept().then(() => call('encounter:reopen', id)))}>
            Reopen it as the file has it
          </Button>
          <Button onClick={() => attempt(accept)}>Leave both as they are</Button>
        </>
      )}
      <Button onClick={onDismiss}>Dismiss</Button>
    </>
  )
  return (
    <Notice problem actions={actions}>
      <b>{kind === 'differs' ? 'Two files are out of step.' : 'An encounter cannot be read.'}</b> {message}
      {others > 0 && ` ${count(others, 'more encounter has', 'more encounters have')} a fault too.`}
    </Notice>
  )
}
