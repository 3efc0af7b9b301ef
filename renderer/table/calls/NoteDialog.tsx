import { type ReactElement, useState } from 'react'
import { LIMITS } from '../../../app/input/limits'
import { asTyped, Dialog, TextField } from '../../components'
import { useTable } from '../context'

/** Adds a note to the log, under the notes that were prepared for the encounter. */
export function NoteDialog({ notes, onClose }: { notes: string; onClose: () => void }): ReactElement {
  const { attempt } = useTable()
  const [text, setText] = useState('')
  async function add(): Promise<void> {
    if (text === '' || (await attempt({ do: 'note', text }))) onClose()
  }
  return (
    <Dialog title="Notes" onClose={onClose} onSubmit={add} verb="Add to the log">
      {notes && <p className="calls-notes">{notes}</p>}
      <TextField
        label="A note for the log"
        hint="The player window never shows it."
        maxLength={LIMITS.notesLength}
        {...asTyped(text, setText)}
      />
    </Dialog>
  )
}
