import type { ReactElement } from 'react'
import type { SharedFile } from '../../app/ipc/transfer'
import { call } from '../bridge'
import { leaving } from '../campaign/edit'
import { Button, Dialog } from '../components'
import { showAdded } from '../encounters/actions'
import { closeTransfer, importFrom } from './transfer'

const WORDS = {
  campaign: {
    what: 'a whole campaign',
    take: 'Open the campaign',
    whole: 'Opening it makes it a campaign of its own, with nothing left out. The one that is open now stays as it is.',
    left: 'crews, encounters, history, money, templates and pictures',
  },
  encounter: {
    what: 'an encounter file',
    take: 'Add the encounter',
    whole: 'Adding it brings all of it, and leaves your garage as it is: its cast are extras.',
    left: 'route, gangs, cues, steps and pictures',
  },
}

/** A file with more in it than vehicles and people can be taken whole, or for those alone. */
export function SharedDialog({ file: { name, holds } }: { file: SharedFile }): ReactElement {
  const { what, take, whole, left } = WORDS[holds]
  async function takeWhole(): Promise<void> {
    if (await leaving(async () => showAdded(await call('import:whole')))) closeTransfer()
  }
  return (
    <Dialog
      title="Import"
      onClose={closeTransfer}
      onSubmit={takeWhole}
      verb={take}
      actions={<Button onClick={() => importFrom({ from: 'shared-file' })}>Only its vehicles and people…</Button>}
    >
      <p className="anywhere">
        <b>{name}</b> is {what}. {whole}
      </p>
      <p className="muted">You can instead import its vehicles and people, and leave its {left} behind.</p>
    </Dialog>
  )
}
