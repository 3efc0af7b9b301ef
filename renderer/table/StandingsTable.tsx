import './StandingsTable.css'
import type { ReactElement, ReactNode } from 'react'

/** A table of vehicles or people that scrolls in the room that the turn leaves it. */
export function StandingsTable({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
    <section className="standings" aria-label={label} tabIndex={0}>
      <table className="table">{children}</table>
    </section>
  )
}
