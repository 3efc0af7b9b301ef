import { ScrollRegion } from '../components/ScrollRegion'
import './plots.css'
import type { ReactElement } from 'react'
import { HARMS } from '../../app/analysis/harm'
import { percent } from '../../app/analysis/percent'
import { describeSetup } from '../../app/analysis/setup'
import { lengthsOf, marginOfError, meanLength, type Report } from '../../app/analysis/simulation'
import { findById } from '../../app/encounter/chase'
import { count } from '../../app/text/words'
import { useSystem } from '../campaign/store'
import { Button } from '../components/Button'
import { Histogram } from './Histogram'
import type { Result } from './useSimulation'

interface FindingsProps {
  result: Result
  previous: Result | undefined
  onOpenRun(run: number): void
}

/** How it ends, how long it takes and who dies, each beside what it was before the last tweak. */
export function Findings({ result: { report }, previous, onOpenRun }: FindingsProps): ReactElement {
  const system = useSystem()
  const before = previous?.report
  return (
    <ScrollRegion className="findings" label="Results">
      <Outcomes report={report} before={before} onOpenRun={onOpenRun} />
      {previous && (
        <p className="findings-wide small muted">
          The result before had {count(previous.report.runs, 'run')}. {describeSetup(system, previous.setup).join('. ')}
          .
        </p>
      )}
      <div className="stack">
        <Lengths report={report} before={before} />
        <Tallies title="Vehicles" of={(one) => one.vehicles} columns={['out']} report={report} before={before} />
      </div>
      <Tallies title="People" of={(one) => one.people} columns={HARMS} report={report} before={before} />
    </ScrollRegion>
  )
}

interface Reports {
  report: Report
  before: Report | undefined
}

function Outcomes({ report, before, onOpenRun }: Reports & Pick<FindingsProps, 'onOpenRun'>): ReactElement {
  const rows = report.outcomes
    .map((outcome, index) => ({ ...outcome, was: before && (before.outcomes[index]?.runs ?? 0) / before.runs }))
    .filter(({ runs, was }) => runs > 0 || was)
  return (
    <table className="table findings-wide findings-outcomes">
      <caption className="eyebrow">How it ends, in {count(report.runs, 'run')}</caption>
      <tbody>
        {rows.map(({ key, label, tone, runs, example, was }) => (
          <tr key={key}>
            <th scope="row">{label}</th>
            <td className="findings-plot">
              <div className="plot-track">
                <span className={`tone-${tone}`} style={{ width: `${(100 * runs) / report.runs}%` }} />
              </div>
              {was !== undefined && <div className="findings-was" style={{ width: `${100 * was}%` }} />}
            </td>
            <td className="number">
              <b className="findings-share">{percent(runs / report.runs, 1)}</b>{' '}
              <span className="muted">± {marginOfError(runs, report.runs)}</span>
            </td>
            {was !== undefined && <td className="number muted">was {percent(was, 1)}</td>}
            <td className="number">
              {example !== null && (
                <Button variant="link" aria-label={`Read one: ${label}`} onClick={() => onOpenRun(example)}>
                  Read one
                </Button>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function Lengths({ report, before }: Reports): ReactElement {
  const [bars, earlier] = [lengthsOf(report), before ? lengthsOf(before) : []]
  const rounds = [...bars, ...earlier].map(({ outcome }) => outcome)
  const [least, most] = [Math.min(...rounds), Math.max(...rounds)]
  return (
    <div className="findings-lengths">
      <h3 className="eyebrow">How long it takes</h3>
      <p>
        <b>{meanLength(report)} rounds</b> on average
        {before && <span className="muted">; was {meanLength(before)}, in outline</span>}
      </p>
      <Histogram bars={bars} earlier={earlier} label={`Chases by length, from ${least} to ${count(most, 'round')}`} />
      <p className="row small muted" aria-hidden>
        {least < most && count(least, 'round')} <span className="push">{count(most, 'round')}</span>
      </p>
    </div>
  )
}

interface TalliesProps<Column extends string> extends Reports {
  title: string
  of(report: Report): ({ id: string; name: string } & Record<Column, number>)[]
  columns: readonly Column[]
}

function Tallies<Column extends string>({ title, of, columns, report, before }: TalliesProps<Column>): ReactElement {
  return (
    <table className="table findings-tallies">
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
        {of(report).map((tally) => {
          const was = before && findById(of(before), tally.id)
          return (
            <tr key={tally.id}>
              <th scope="row" className="clip" title={tally.name}>
                {tally.name}
              </th>
              {columns.map((column) => (
                <td key={column} className="number">
                  <span className={column === 'dead' && tally[column] > 0 ? 'findings-dead' : undefined}>
                    {percent(tally[column] / report.runs)}
                  </span>
                  {was && <span className="small muted"> was {percent(was[column] / before.runs)}</span>}
                </td>
              ))}
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
