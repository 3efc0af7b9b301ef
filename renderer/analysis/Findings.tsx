import './plots.css'
import type { ReactElement } from 'react'
import { HARMS } from '../../app/analysis/harm'
import { percent } from '../../app/analysis/percent'
import { lengthsOf, marginOfError, meanLength, type Report } from '../../app/analysis/simulation'
import { count } from '../../app/text/words'
import { LinkButton, ScrollRegion } from '../components'
import { Histogram, Track } from './plots'

interface FindingsProps {
  report: Report
  onOpenRun(run: number): void
}

/** How it ends, how long it takes and who dies. */
export function Findings({ report, onOpenRun }: FindingsProps): ReactElement {
  return (
    <ScrollRegion className="findings" label="Results">
      <Outcomes report={report} onOpenRun={onOpenRun} />
      <div className="stack">
        <Lengths report={report} />
        <Tallies title="Vehicles" tallies={report.vehicles} columns={['out']} runs={report.runs} />
      </div>
      <Tallies title="People" tallies={report.people} columns={HARMS} runs={report.runs} />
    </ScrollRegion>
  )
}

function Outcomes({ report, onOpenRun }: FindingsProps): ReactElement {
  const won = { key: 'won', label: 'In all, the players win', tone: 'hold', runs: report.won, example: null } as const
  return (
    <table className="data-table findings-wide findings-outcomes">
      <caption className="eyebrow">How it ends, in {count(report.runs, 'run')}</caption>
      <tbody>
        {[...report.outcomes.filter(({ runs }) => runs > 0), won].map(({ key, label, tone, runs, example }) => (
          <tr key={key}>
            <th scope="row">{label}</th>
            <td className="findings-plot">
              <Track shares={[{ label, tone, probability: runs / report.runs }]} />
            </td>
            <td className="number">
              <b className="findings-share">{percent(runs / report.runs, 1)}</b>{' '}
              <span className="muted">± {marginOfError(runs, report.runs)}</span>
            </td>
            <td className="number">
              {example !== null && (
                <LinkButton aria-label={`Read one: ${label}`} onClick={() => onOpenRun(example)}>
                  Read one
                </LinkButton>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function Lengths({ report }: { report: Report }): ReactElement {
  const bars = lengthsOf(report)
  const [least, most] = [bars[0]?.outcome ?? 0, bars.at(-1)?.outcome ?? 0]
  return (
    <div className="findings-lengths">
      <h3 className="eyebrow">How long it takes</h3>
      <p>
        <b>{meanLength(report)} rounds</b> on average
      </p>
      <Histogram bars={bars} label={`Chases by length, from ${least} to ${count(most, 'round')}`} />
      <p className="row small muted" aria-hidden>
        {least < most && count(least, 'round')} <span className="push">{count(most, 'round')}</span>
      </p>
    </div>
  )
}

interface TalliesProps<Column extends string> {
  title: string
  tallies: ({ id: string; name: string } & Record<Column, number>)[]
  columns: readonly Column[]
  runs: number
}

function Tallies<Column extends string>({ title, tallies, columns, runs }: TalliesProps<Column>): ReactElement {
  return (
    <table className="data-table findings-tallies">
      <thead>
        <tr>
          <th className="eyebrow">{title}</th>
          {columns.map((column) => (
            <th key={column} className="number">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tallies.map((tally) => (
          <tr key={tally.id}>
            <th scope="row" className="clip" title={tally.name}>
              {tally.name}
            </th>
            {columns.map((column) => (
              <td key={column} className={column === 'dead' && tally[column] > 0 ? 'number findings-dead' : 'number'}>
                {percent(tally[column] / runs)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
