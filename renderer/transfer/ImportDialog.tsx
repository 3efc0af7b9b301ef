import './ImportDialog.css'
import { type ReactElement, useState } from 'react'
import type { Choices, RowChoices, RowFilter } from '../../app/import/choices'
import type { RowPreview, TablePreview } from '../../app/import/preview'
import { KINDS } from '../../app/import/table'
import { counted, type Tally, tallyInWords } from '../../app/import/tally'
import type { OpenedImport } from '../../app/ipc/transfer'
import { figure, listed } from '../../app/text/words'
import { call } from '../bridge'
import { attempt, undo } from '../campaign/edit'
import { Button } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { Segmented } from '../components/Segmented'
import { toast } from '../components/toast'
import { go, useScreen } from '../frame/route'
import { ColumnList } from './ColumnList'
import { ImportReport } from './ImportReport'
import { QuestionCard } from './QuestionCard'
import { RowDialog } from './RowDialog'
import { RowGrid } from './RowGrid'
import { TableChoices } from './TableChoices'
import { closeTransfer } from './transfer'
import { usePreview } from './usePreview'

function incoming({ added, updated }: Tally): number {
  return added + updated
}

function submitLabel(tables: TablePreview[]): string {
  const amounts = KINDS.flatMap((kind) => {
    const amount = tables.reduce((sum, table) => sum + (table.kind === kind ? incoming(table.tally) : 0), 0)
    return amount > 0 ? counted(amount, kind) : []
  })
  if (amounts.length > 0) return `Import ${listed(amounts)}`
  return tables.some(({ questions }) => questions.length > 0) ? 'Import' : 'Nothing to import'
}

export function ImportDialog({ opened }: { opened: OpenedImport }): ReactElement | null {
  const { choices, tables, busy, choose } = usePreview(opened.tables)
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      tables.findIndex(({ questions }) => questions.length === 0),
    ),
  )
  const [view, setView] = useState<RowFilter | 'report'>('all')
  const [editing, setEditing] = useState<{ row: RowPreview; key: string }>()
  const [saving, setSaving] = useState(false)
  const screen = useScreen()
  const table = tables[index]
  const chosen = choices[index]
  if (!table || !chosen) return null

  const change = (how: (choices: Choices) => Choices): void => choose(index, how)
  const changeRow = (row: number, { action, cells }: RowChoices): void =>
    change((one) => {
      const before = one.rows?.[row]
      return {
        ...one,
        rows: { ...one.rows, [row]: { action: action ?? before?.action, cells: { ...before?.cells, ...cells } } },
      }
    })

  async function finish(): Promise<void> {
    setSaving(true)
    await attempt(async () => {
      const { sentence, first } = await call('import:finish', choices)
      closeTransfer()
      // A chase in progress stays on screen.
      if (first && screen !== 'table') go(first.kind === 'people' ? 'people' : 'garage', { id: first.id })
      toast(sentence, first ? { action: { label: 'Undo', run: undo } } : {})
    })
    setSaving(false)
  }

  const { counts, questions, leftOut } = table
  const views = [
    { value: 'all', label: `All rows (${figure(counts.all)})` },
    { value: 'problems', label: `Problems (${figure(counts.problems)})` },
    { value: 'changed', label: `Changed (${figure(counts.changed)})` },
    { value: 'report', label: 'Report' },
  ] as const
  const unanswered = tables.filter((one) => one !== table && !one.leftOut && one.questions.length > 0)
  const isReady = !leftOut && questions.length === 0
  return (
    <>
      <Dialog
        title={`Import ${opened.name}`}
        size="full"
        onClose={closeTransfer}
        onSubmit={finish}
        actions={
          <>
            <p className="import-status" role="status">
              {busy ? 'Working…' : isReady && tallyInWords(table.tally)}
              {unanswered.length > 0 && (
                <span className="tone-spin">
                  {' '}
                  Left out until answered: {listed(unanswered.map(({ title }) => title))}.
                </span>
              )}
            </p>
            <Button onClick={closeTransfer}>Cancel</Button>
            <Button
              type="submit"
              variant="primary"
              disabled={saving || tables.every(({ tally }) => incoming(tally) === 0)}
            >
              {submitLabel(tables)}
            </Button>
          </>
        }
      >
        <TableChoices tables={tables} index={index} choices={chosen} onTable={setIndex} onChange={change} />
        {leftOut ? (
          <p className="muted">This table is left out of the import.</p>
        ) : (
          <div className="import-panes">
            <ColumnList key={`${index} ${table.kind}`} table={table} choices={chosen} onChange={change} />
            <div className="import-rows">
              {questions.map((question) => (
                <QuestionCard key={question.field} question={question} table={table} onChange={change} />
              ))}
              {isReady && <Segmented label="Show" value={view} options={views} onChange={setView} />}
              {isReady && view === 'report' && <ImportReport sections={table.report} />}
              {isReady && view !== 'report' && (
                <RowGrid
                  key={`${index} ${view}`}
                  index={index}
                  table={table}
                  filter={view}
                  chosen={chosen.rows}
                  onAction={(row, action) => changeRow(row.index, { action })}
                  onEdit={(row, key) => setEditing({ row, key })}
                />
              )}
            </div>
          </div>
        )}
      </Dialog>
      {editing && (
        <RowDialog
          row={editing.row}
          fields={table.fields}
          focus={editing.key}
          onApply={(cells) => changeRow(editing.row.index, { cells })}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  )
}
