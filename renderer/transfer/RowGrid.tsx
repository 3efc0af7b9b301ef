import { useVirtualizer } from '@tanstack/react-virtual'
import { TriangleAlert } from 'lucide-react'
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react'
import type { Choices, RowAction, RowFilter } from '../../app/import/choices'
import type { FieldPreview, GridPreview, RowPreview } from '../../app/import/preview'
import { GridRow } from './GridRow'
import { useRows } from './useImportPlan'

interface RowGridProps {
  index: number
  grid: GridPreview
  filter: RowFilter
  chosen: Choices['rows']
  onAction: (row: RowPreview, action: RowAction) => void
  onEdit: (row: RowPreview, key: string) => void
}

const ROW_HEIGHT = 34
/** In pixels: the row's number, its status and its action. */
const LEADING = [58, 98, 96]
const WIDE: Record<string, number> = {
  name: 250,
  description: 150,
  weapons: 200,
  notes: 200,
  driver: 120,
  passengers: 160,
}
const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  Home: -Infinity,
  End: Infinity,
}

/** What an update changes comes first, where it is seen without scrolling, and defaults come last. */
function rankOf({ key, changes, columns }: FieldPreview): number {
  return key === 'name' || changes ? 0 : columns.length > 0 ? 1 : 2
}

function widthOf({ key, label, options }: FieldPreview): number {
  const longest = Math.max(label.length, ...(options ?? []).map((option) => Math.min(option.length, 10)))
  return WIDE[key] ?? Math.max(52, longest * 7 + 22)
}

/** Every row as it will be stored. Only those in view are drawn, and only one of them is a tab stop. */
export function RowGrid({ index, grid, filter, chosen, onAction, onEdit }: RowGridProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null)
  const [cursor, setCursor] = useState({ position: 0, takeFocus: false })
  const count = grid.counts[filter]
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    overscan: 10,
    useFlushSync: false,
  })
  const positions = virtualizer.getVirtualItems().map((item) => item.index)
  const [first = 0] = positions
  const rowAt = useRows(index, grid, filter, first)
  const fields = grid.fields.filter(({ shown }) => shown).sort((a, b) => rankOf(a) - rankOf(b))
  const widths = [...LEADING, ...fields.map((field) => widthOf(field) * (field.changes ? 2 : 1))]
  const stop = positions.includes(cursor.position) ? cursor.position : (virtualizer.range?.startIndex ?? 0)

  function onKeyDown(event: KeyboardEvent, from: number): void {
    const step = STEPS[event.key]
    if (step === undefined) return
    event.preventDefault()
    const position = Math.max(0, Math.min(count - 1, from + step))
    virtualizer.scrollToIndex(position)
    setCursor({ position, takeFocus: true })
  }

  if (count === 0) {
    return (
      <p className="muted">
        {filter === 'changed' ? 'No row differs from a record in the campaign.' : 'Every cell could be read.'}
      </p>
    )
  }
  return (
    <>
      <div ref={scroller} className="import-grid">
        <div style={{ height: virtualizer.getTotalSize() }}>
          <table
            aria-label="Rows as they will be stored"
            aria-rowcount={count + 1}
            style={{ width: widths.reduce((a, b) => a + b) }}
          >
            <thead>
              <tr aria-rowindex={1}>
                {['Row', 'Status', 'Action', ...fields.map(({ label }) => label)].map((label, column) => (
                  <th key={label} scope="col" style={{ width: widths[column] }}>
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              <tr style={{ height: first * ROW_HEIGHT }} />
              {positions.map((position) => {
                const row = rowAt(position)
                return (
                  <tr
                    key={position}
                    aria-rowindex={position + 2}
                    data-skipped={row?.action === 'skip'}
                    style={{ height: ROW_HEIGHT }}
                  >
                    {row ? (
                      <GridRow
                        row={row}
                        fields={fields}
                        action={chosen?.[row.index]?.action ?? row.action}
                        isStop={position === stop}
                        takeFocus={cursor.takeFocus && position === cursor.position}
                        onFocus={() => setCursor({ position, takeFocus: false })}
                        onKeyDown={(event) => onKeyDown(event, position)}
                        onAction={(action) => onAction(row, action)}
                        onEdit={(key) => onEdit(row, key)}
                      />
                    ) : (
                      <td colSpan={widths.length} />
                    )}
                  </tr>
                )
              })}
            </tbody>
          </table>
        </div>
      </div>
      <p className="small muted">
        Click a cell to change it, or move with ↑ ↓ and press Enter. Speeds are in mph. <i>Italics</i> are defaults;{' '}
        <TriangleAlert size={13} aria-label="A warning sign" /> marks a cell that could not be read.
      </p>
    </>
  )
}
