import type { ReactElement } from 'react'
import { percent } from '../../app/analysis/percent'
import type { VerdictOdds } from '../../app/analysis/verdicts'
import type { Chance } from '../../app/dice/distribution'
import './plots.css'

interface HistogramProps {
  /** Whole numbers, least first. */
  bars: readonly Chance<number>[]
  label: string
}

const MOST_BINS = 60

export function Histogram({ bars, label }: HistogramProps): ReactElement {
  const least = bars[0]?.outcome ?? 0
  const span = (bars.at(-1)?.outcome ?? 0) - least + 1
  const width = Math.ceil(span / MOST_BINS)
  const count = Math.ceil(span / width)
  const bins = new Array<number>(count).fill(0)
  for (const { outcome, probability } of bars) {
    const bin = Math.floor((outcome - least) / width)
    bins[bin] = (bins[bin] ?? 0) + probability
  }
  const tallest = Math.max(...bins)
  const path = bins.map((height, bin) => (height > 0 ? `M${bin + 0.08} 1v${-height / tallest}h.84V1` : '')).join('')
  return (
    <svg className="histogram" viewBox={`0 0 ${count} 1`} preserveAspectRatio="none" role="img" aria-label={label}>
      <title>{label}</title>
      <path d={path} />
    </svg>
  )
}

export type Shares = VerdictOdds['chances']

export function Track({ shares }: { shares: Shares }): ReactElement {
  return (
    <div className="plot-track">
      {shares.map(({ label, tone, probability }) => (
        <span key={label} className={`tone-${tone}`} style={{ width: `${100 * probability}%` }} />
      ))}
    </div>
  )
}

/** Parts of a whole, to scale, with their words underneath so that a thin one can still be read. */
export function ShareBar({ name, shares }: { name: string | null; shares: Shares }): ReactElement {
  return (
    <div className="share-bar">
      {name && <b className="clip">{name}</b>}
      <Track shares={shares} />
      <p>
        {shares.map(({ label, tone, probability }) => (
          <span key={label} className={`tone-${tone}`}>
            {label} <b>{percent(probability)}</b>{' '}
          </span>
        ))}
      </p>
    </div>
  )
}
