import { useEffect, useState } from 'react'
import type { RowFilter } from '../../app/import/choices'
import type { GridPreview, RowPreview } from '../../app/import/preview'
import { call } from '../bridge'
import { toastProblem } from '../components/toast'

const PAGE = 50

/** The rows around `position`, fetched again for each new `preview`. Until they come, the last ones stay. */
export function useRows(
  grid: number,
  preview: GridPreview,
  filter: RowFilter,
  position: number,
): (position: number) => RowPreview | undefined {
  const from = Math.max(0, Math.floor(position / PAGE) - 1) * PAGE
  const [held, setHeld] = useState<{ from: number; rows: RowPreview[] }>({ from, rows: [] })
  useEffect(() => {
    let wanted = true
    const to = Math.min(from + 3 * PAGE, preview.counts[filter])
    call('import:rows', { grid, filter, from, to }).then((rows) => wanted && setHeld({ from, rows }), toastProblem)
    return () => {
      wanted = false
    }
  }, [grid, preview, filter, from])
  return (at) => held.rows[at - held.from]
}
