import './Encounters.css'
import { type ReactElement, useState } from 'react'
import { type Complication, complicationSchema } from '../../app/encounter/scenario'
import { dotted } from '../../app/text/words'
import { edit } from '../campaign/edit'
import { Button, Dialog, LinkButton, NotesField, optionsOf, Select, useValues } from '../components'
import { StuntFields } from '../table/StuntFields'
import { type ComplicationTable, useComplicationTables } from './complication-tables'
import { NameDialog } from './NameDialog'
import { keepPreset } from './PresetPicker'

interface ComplicationsDialogProps {
  /** The name of the table to open on. */
  first?: string
  /** At the table: draws from the whole table, or with one entry takes that. */
  onDraw?(table: ComplicationTable, entries?: Complication[]): void
  onClose(): void
}

const BLANK = complicationSchema.parse({ name: 'New complication', failure: { ground: -100 } })

/** The campaign's tables of complications, to read and to change. */
export function ComplicationsDialog({ first, onDraw, onClose }: ComplicationsDialogProps): ReactElement | undefined {
  const tables = useComplicationTables()
  const [chosen, choose] = useState(first)
  const [open, setOpen] = useState<number | 'copy' | null>(null)
  const table = tables.find(({ name }) => name === chosen) ?? tables[0]
  if (!table) return undefined
  const { entries, presetId, setting } = table
  const close = (): void => setOpen(null)
  const save = (name: string, changed: Complication[]): Promise<boolean> =>
    keepPreset('complications', name, { entries: changed })

  if (open === 'copy') {
    const copy = async (name: string): Promise<boolean> => {
      choose(name)
      return save(name, entries)
    }
    return (
      <NameDialog
        title="Copy the table"
        verb="Copy"
        name={`My ${table.name.toLowerCase()}`}
        onName={copy}
        onClose={close}
      />
    )
  }
  if (open !== null) {
    const store = async (...kept: Complication[]): Promise<void> => {
      if (await save(table.name, entries.toSpliced(open, 1, ...kept))) close()
    }
    return (
      <EntryDialog
        stored={entries[open] ?? BLANK}
        mayDelete={open < entries.length && entries.length > 1}
        onStore={store}
        onClose={close}
      />
    )
  }
  return (
    <Dialog
      title="Complications"
      size="wide"
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => setOpen(entries.length)}>Add one</Button>
          <Button onClick={() => setOpen('copy')}>Copy the table…</Button>
          {presetId && (
            <Button onClick={() => edit({ type: 'deletePreset', id: presetId }, `Removed your ${table.name} table`)}>
              {setting ? 'Take back my changes' : 'Delete the table'}
            </Button>
          )}
          <Button variant="primary" onClick={() => (onDraw ? onDraw(table) : onClose())}>
            {onDraw ? 'Draw from this table' : 'Done'}
          </Button>
        </>
      }
    >
      <Select
        label="Table"
        width={240}
        options={tables.map(({ name }) => ({ value: name, label: name }))}
        value={table.name}
        onChange={choose}
      />
      <ul className="complications">
        {entries.map((entry, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: names may repeat, and a row holds no state.
          <li key={place}>
            <button type="button" className="cue-row" onClick={() => setOpen(place)}>
              <span>
                <b>{entry.name}</b> <span className="muted">{dotted(entry.who, entry.skill)}</span>
                <q className="clamp">{entry.text}</q>
              </span>
            </button>
            {onDraw && (
              <LinkButton aria-label={`Use ${entry.name}`} onClick={() => onDraw(table, [entry])}>
                Use
              </LinkButton>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  )
}

interface EntryDialogProps {
  stored: Complication
  mayDelete: boolean
  /** With nothing, the entry is deleted. */
  onStore(...kept: Complication[]): unknown
  onClose(): void
}

function EntryDialog({ stored, mayDelete, onStore, onClose }: EntryDialogProps): ReactElement {
  const { values: entry, change, field } = useValues(stored)
  return (
    <Dialog
      title={stored.name}
      size="wide"
      onClose={onClose}
      onSubmit={() => onStore(entry)}
      verb="Save"
      actions={mayDelete && <Button onClick={() => onStore()}>Delete</Button>}
    >
      <div className="fields">
        <NotesField label="Read aloud" width="grow" maxLength={500} {...field('text')} />
        <Select label="Falls to" width={132} options={optionsOf(['driver', 'passenger'] as const)} {...field('who')} />
      </div>
      <StuntFields value={entry} onChange={change} />
    </Dialog>
  )
}
