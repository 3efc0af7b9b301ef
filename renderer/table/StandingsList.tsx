import { DataTable, type DataTableProps, ScrollRegion } from '../components'
import './StandingsList.css'
import type { ReactElement } from 'react'

/** A table of vehicles or people that scrolls in the room that the turn leaves it. */
export function StandingsList({ label, ...table }: { label: string } & DataTableProps): ReactElement {
  return (
    <ScrollRegion className="standings" label={label}>
      <DataTable {...table} />
    </ScrollRegion>
  )
}
