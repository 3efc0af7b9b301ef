import type { ReactElement } from 'react'
import type { Subject } from '../../app/encounter/cast'
import { DataTable, LinkButton, Section } from '../components'
import { go } from '../frame/route'
import { HpPlot } from './HpPlot'
import { Change, occasionOf, Remarks } from './lines'
import { useHistory } from './useHistory'

const LATEST = 6

/** The latest of a record's past, on its own page. */
export function ServiceRecord({ record }: { record: Subject }): ReactElement {
  const page = useHistory({ subject: record.id, limit: LATEST })
  const entries = page?.entries ?? []
  return (
    <Section
      title="Service record"
      action={
        entries.length > 0 && (
          <LinkButton onClick={() => go('history', { recordId: record.id })}>All entries</LinkButton>
        )
      }
    >
      {entries.length > 0 ? (
        <DataTable>
          {entries.map((entry) => (
            <tr key={entry.key} title={occasionOf(entry)}>
              <td className="muted spare-cell">
                <span className="short-cell nowrap">{entry.date || (entry.encounter?.name ?? 'Undated')}</span>
              </td>
              <td className="anywhere">
                {entry.cause} <Remarks entry={entry} />
              </td>
              <td className="end" width={140}>
                <Change change={entry.change} />
              </td>
            </tr>
          ))}
        </DataTable>
      ) : (
        <p className="small muted">{page ? 'Nothing yet. Chases and repairs are recorded here.' : '\u00a0'}</p>
      )}
      {page?.problems[0] && <p className="small tone-harm">{page.problems[0]}</p>}
      <HpPlot record={record} />
    </Section>
  )
}
