import './plots.css'
import type { ReactElement } from 'react'
import type { Chance } from '../../app/dice/distribution'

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
