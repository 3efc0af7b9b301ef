import { PanelLeftClose, PanelLeftOpen } from 'lucide-react'
import { type ReactElement, type ReactNode, useState } from 'react'
import { dotted } from '../../app/text/words'
import { call } from '../bridge'
import { save } from '../campaign/edit'
import { Button, Menu, type MenuItem, NotesField, useKeys, useMenu } from '../components'
import { go, useRoute } from '../frame/route'
import { deleteEncounter, duplicateEncounter, exportEncounter } from './actions'
import type { Entry, OpenEntry } from './entries'
import { NameDialog } from './NameDialog'

interface EncounterHeadProps {
  entry: Entry
  /** What only an encounter in this state has in its menu. */
  more?: (MenuItem | false)[]
  /** Its main buttons. */
  children: ReactNode
}

export function EncounterHead({ entry, more = [], children }: EncounterHeadProps): ReactElement {
  const [renaming, setRenaming] = useState(false)
  const { id, name } = entry
  const { wide } = useRoute('encounters')
  const duplicate = (): unknown => duplicateEncounter(entry)
  const print = (): void => go('print', { encounterId: id })
  useKeys({ 'Mod+D': duplicate })
  useMenu('print', print)
  return (
    <div className="row">
      {entry.state === 'Prepared' && (
        <Button
          variant="quiet"
          icon={wide ? PanelLeftOpen : PanelLeftClose}
          aria-label={wide ? 'Show the list of encounters' : 'Hide the list of encounters'}
          onClick={() => go('encounters', { id, wide: !wide })}
        />
      )}
      <div className="encounter-title">
        <h2>{name}</h2>
        <p className="muted clip">{dotted(entry.state, entry.line)}</p>
      </div>
      <div className="row">
        {children}
        <Menu
          label="More"
          items={[
            { label: 'Rename…', onSelect: () => setRenaming(true) },
            { label: 'Duplicate', shortcut: 'Mod+D', onSelect: duplicate },
            { label: 'Print…', shortcut: 'Mod+P', onSelect: print },
            { label: 'Export as an encounter file…', onSelect: () => exportEncounter(id, false) },
            entry.state !== 'Prepared' && {
              label: 'Export as it was played…',
              onSelect: () => exportEncounter(id, true),
            },
            ...more,
            { label: 'Delete', danger: true, separated: true, onSelect: () => deleteEncounter(entry) },
          ]}
        />
      </div>
      {renaming && (
        <NameDialog
          title="Rename the encounter"
          verb="Rename"
          name={name}
          onName={(chosen) => save(() => call('encounter:edit', { id, name: chosen }))}
          onClose={() => setRenaming(false)}
        />
      )}
    </div>
  )
}

export function EncounterNotes({ entry: { id, encounter } }: { entry: OpenEntry<string> }): ReactElement {
  return (
    <NotesField
      label="Notes, for your eyes only"
      value={encounter.notes}
      onCommit={(notes, typing) => save(() => call('encounter:edit', { id, notes, typing }))}
    />
  )
}
