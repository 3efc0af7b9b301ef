import { ScrollRegion } from '../components/ScrollRegion'
import './StandingsList.css'
import type { ReactElement, ReactNode } from 'react'

/** A table of vehicles or people that scrolls in the room that the turn leaves it. */
export function StandingsList({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <ScrollRegion className="standings" label={label}>
      <table className="data-table">{children}</table>
    </ScrollRegion>
  )
}
