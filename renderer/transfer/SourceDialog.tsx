import type { ReactElement } from 'react'
import { Button, Dialog, Key } from '../components'
import { closeTransfer, importFrom } from './transfer'

interface SourceDialogProps {
  /** Why the last file was refused. */
  problem?: string
  hovering?: boolean
  reading?: boolean
}

export function SourceDialog({ problem, hovering, reading }: SourceDialogProps): ReactElement {
  return (
    <Dialog title="Import" onClose={closeTransfer} onSubmit={() => importFrom({ from: 'chosen-file' })}>
      <div className="transfers-zone stack" data-hovering={hovering}>
        <Button type="submit" variant="primary" disabled={reading}>
          Choose a file…
        </Button>
        {reading ? (
          <p role="status">Reading…</p>
        ) : (
          <p>
            or drop one here, or paste with <Key shortcut="Mod+V" />
          </p>
        )}
      </div>
      {problem && (
        <p role="alert" className="tone-harm">
          {problem} Nothing was changed.
        </p>
      )}
      <dl className="transfers-formats">
        <dt>Spreadsheets</dt>
        <dd>XLSX, CSV, TSV or Markdown, one vehicle or person a row</dd>
        <dt>Stat blocks</dt>
        <dd>Hearse: AC 11, HP 44, Speed 85 mph</dd>
        <dt>Foundry VTT</dt>
        <dd>Old-School Essentials and dnd5e actors</dd>
        <dt>Improved Initiative</dt>
        <dd>Stat blocks, encounters and data exports</dd>
        <dt>Motorpool</dt>
        <dd>Campaigns, encounter files, vehicles and lists</dd>
      </dl>
    </Dialog>
  )
}
