import './ImportDialog.css'
import { type ReactElement, useState } from 'react'
import type { Choices, RowChoices, RowFilter } from '../../app/import/choices'
import { KINDS } from '../../app/import/grid'
import type { GridPreview, RowPreview } from '../../app/import/preview'
import { counted, type Tally, tallyInWords } from '../../app/import/tally'
import type { OpenedImport } from '../../app/ipc/transfer'
import { figure, listed } from '../../app/text/words'
import { call } from '../bridge'
import { attempt, toastWithUndo } from '../campaign/edit'
import { Dialog, ScrollRegion, Segmented, toast } from '../components'
import { go, useScreen } from '../frame/route'
import { ColumnList } from './ColumnList'
import { GridChoices } from './GridChoices'
import { QuestionCard } from './QuestionCard'
import { RowDialog } from './RowDialog'
import { RowGrid } from './RowGrid'
import { closeTransfer } from './transfer'
import { useImportPlan } from './useImportPlan'

function incoming({ added, updated }: Tally): number {
  return added + updated
}

function submitLabel(grids: GridPreview[]): string {
  const amounts = KINDS.flatMap((kind) => {
    const amount = grids.reduce((sum, grid) => sum + (grid.kind === kind ? incoming(grid.tally) : 0), 0)
    return amount > 0 ? counted(amount, kind) : []
  })
  if (amounts.length > 0) return `Import ${listed(amounts)}`
  return grids.some(({ questions }) => questions.length > 0) ? 'Import' : 'Nothing to import'
}

function ImportReport({ report }: GridPreview): ReactElement {
  return (
    <ScrollRegion className="import-report" label="Report">
      {report.map(({ heading, lines }) => (
        <div key={heading}>
          <h3 className="eyebrow">{heading}</h3>
          <ul>
            {[...new Set(lines)].map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      ))}
    </ScrollRegion>
  )
}

export function ImportDialog({ opened }: { opened: OpenedImport }): ReactElement | null {
  const { choices, grids, busy, choose } = useImportPlan(opened.grids)
  const firstClear = grids.findIndex(({ questions }) => questions.length === 0)
  const [index, setIndex] = useState(Math.max(0, firstClear))
  const [view, setView] = useState<RowFilter | 'report'>('all')
  const [editing, setEditing] = useState<{ row: RowPreview; key: string }>()
  const [saving, setSaving] = useState(false)
  const screen = useScreen()
  const grid = grids[index]
  const chosen = choices[index]
  if (!grid || !chosen) return null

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
      if (first) toastWithUndo(sentence)
      else toast(sentence)
    })
    setSaving(false)
  }

  const { counts, questions, leftOut } = grid
  const views = [
    { value: 'all', label: `All rows (${figure(counts.all)})` },
    { value: 'problems', label: `Problems (${figure(counts.problems)})` },
    { value: 'changed', label: `Changed (${figure(counts.changed)})` },
    { value: 'report', label: 'Report' },
  ] as const
  const unanswered = grids.filter((one) => one !== grid && !one.leftOut && one.questions.length > 0)
  const isReady = !leftOut && questions.length === 0
  return (
    <>
      <Dialog
        title={`Import ${opened.name}`}
        size="full"
        onClose={closeTransfer}
        onSubmit={finish}
        closeVerb="Cancel"
        verb={submitLabel(grids)}
        disabled={saving || grids.every(({ tally }) => incoming(tally) === 0)}
        actions={
          <p className="pull" role="status">
            {busy ? 'Working…' : isReady && tallyInWords(grid.tally)}
            {unanswered.length > 0 && (
              <span className="tone-spin">
                {' '}
                Left out until answered: {listed(unanswered.map(({ title }) => title))}.
              </span>
            )}
          </p>
        }
      >
        <GridChoices
          encoding={opened.encoding}
          grids={grids}
          index={index}
          choices={chosen}
          onGrid={setIndex}
          onChange={change}
        />
        {leftOut ? (
          <p className="muted">This list is left out of the import.</p>
        ) : (
          <div className="import-panes">
            <ColumnList key={`${index} ${grid.kind}`} grid={grid} choices={chosen} onChange={change} />
            <div className="import-rows">
              {questions.map((question) => (
                <QuestionCard key={question.field} question={question} grid={grid} onChange={change} />
              ))}
              {isReady && <Segmented label="Show" value={view} options={views} onChange={setView} />}
              {isReady && view === 'report' && <ImportReport {...grid} />}
              {isReady && view !== 'report' && (
                <RowGrid
                  key={`${index} ${view}`}
                  index={index}
                  grid={grid}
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
          fields={grid.fields}
          focus={editing.key}
          onApply={(cells) => changeRow(editing.row.index, { cells })}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  )
}
