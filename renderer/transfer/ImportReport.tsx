import type { ReactElement } from 'react'
import type { ReportSection } from '../../app/import/report'

export function ImportReport({ sections }: { sections: ReportSection[] }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="import-report" aria-label="Report" tabIndex={0}>
      {sections.map(({ heading, lines }) => (
        <div key={heading}>
          <h3 className="eyebrow">{heading}</h3>
          <ul>
            {[...new Set(lines)].map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  )
}
