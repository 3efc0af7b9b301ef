import type { ReactElement } from 'react'
import { call } from '../bridge'
import { save } from '../campaign/edit'
import { NotesField } from '../components/TextField'
import type { OpenEntry } from './entries'

export function EncounterNotes({ entry: { id, encounter } }: { entry: OpenEntry<string> }): ReactElement {
  return (
    <NotesField
      label="Notes, for your eyes only"
      value={encounter.notes}
      onCommit={(notes, typing) => save(() => call('encounter:edit', { id, notes, typing }))}
    />
  )
}
