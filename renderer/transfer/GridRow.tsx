import { TriangleAlert } from 'lucide-react'
import type { KeyboardEvent, ReactElement } from 'react'
import { ROW_ACTIONS, type RowAction } from '../../app/import/choices'
import type { CellPreview, FieldPreview, RowPreview } from '../../app/import/preview'

interface GridRowProps {
  row: RowPreview
  fields: FieldPreview[]
  action: RowAction
  isStop: boolean
  takeFocus: boolean
  onFocus: () => void
  onKeyDown: (event: KeyboardEvent) => void
  onAction: (action: RowAction) => void
  onEdit: (key: string) => void
}

const STATUSES: Record<
  RowPreview['status'],
  { word: string; tone: string; actions: Partial<Record<RowAction, string>> }
> = {
  new: { word: 'New', tone: 'tone-hold', actions: { add: 'Add', skip: 'Skip' } },
  same: { word: 'Same', tone: 'muted', actions: { skip: 'Skip', add: 'Copy' } },
  changed: { word: 'Changed', tone: 'tone-route', actions: { update: 'Update', add: 'Copy', skip: 'Skip' } },
  odd: { word: 'Doubtful', tone: 'tone-spin', actions: { skip: 'Skip', add: 'Add' } },
  broken: { word: 'Unusable', tone: 'tone-harm', actions: { skip: 'Skip' } },
}

const MOST_SHOWN = 120

function focusOn(button: HTMLButtonElement | null): void {
  button?.focus({ preventScroll: true })
}

function CellText({ cell }: { cell: CellPreview }): ReactElement {
  return (
    <>
      {cell.problem && <TriangleAlert size={14} className="tone-harm" role="img" aria-label={cell.problem} />}
      {cell.text.slice(0, MOST_SHOWN)}
      {cell.was !== null && (
        <>
          {' '}
          <del className="muted">{cell.was.slice(0, MOST_SHOWN)}</del>
        </>
      )}
    </>
  )
}

export function GridRow({ row, fields, action, isStop, takeFocus, ...on }: GridRowProps): ReactElement {
  const { word, tone, actions } = STATUSES[row.status]
  const tabIndex = isStop ? 0 : -1
  return (
    <>
      <td className="muted">{row.number}</td>
      <td className={tone} title={row.notes.join('\n')}>
        {word}{' '}
        {Object.values(row.cells).some(({ problem }) => problem) && <TriangleAlert size={14} className="tone-harm" />}
      </td>
      <td>
        <select
          aria-label={`Action for row ${row.number}`}
          tabIndex={tabIndex}
          value={action}
          onFocus={on.onFocus}
          onChange={(event) => on.onAction(ROW_ACTIONS.find((one) => one === event.target.value) ?? 'skip')}
        >
          {Object.entries(actions).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </td>
      {fields.map(({ key }) => {
        const cell = row.cells[key]
        if (!cell) return <td key={key} />
        return key === 'name' ? (
          <td key={key} data-key={key} title={cell.text}>
            <button
              type="button"
              className="clip"
              tabIndex={tabIndex}
              ref={takeFocus ? focusOn : undefined}
              onFocus={on.onFocus}
              onKeyDown={on.onKeyDown}
              onClick={() => on.onEdit(key)}
            >
              {cell.text ? <CellText cell={cell} /> : 'Give it a name'}
            </button>
          </td>
        ) : (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the name's button opens the same dialog
          <td
            key={key}
            data-key={key}
            data-source={cell.source}
            title={cell.problem ?? undefined}
            onClick={() => on.onEdit(key)}
          >
            <CellText cell={cell} />
          </td>
        )
      })}
    </>
  )
}
