import './plots.css'
import type { ReactElement } from 'react'
import type { Chance } from '../../app/dice/distribution'

interface HistogramProps {
  /** Whole numbers, least first. */
  bars: readonly Chance<number>[]
  /** Drawn in outline over them. */
  earlier?: readonly Chance<number>[]
  label: string
}

const MOST_BINS = 60

export function Histogram({ bars, earlier = [], label }: HistogramProps): ReactElement {
  const outcomes = [bars[0], bars.at(-1), earlier[0], earlier.at(-1)].flatMap((bar) => bar?.outcome ?? [])
  const least = Math.min(...outcomes)
  const span = Math.max(...outcomes) - least + 1
  const width = Math.ceil(span / MOST_BINS)
  const count = Math.ceil(span / width)
  function binned(chances: readonly Chance<number>[]): number[] {
    const bins = new Array<number>(count).fill(0)
    for (const { outcome, probability } of chances) {
      const bin = Math.floor((outcome - least) / width)
      bins[bin] = (bins[bin] ?? 0) + probability
    }
    return bins
  }
  const [now, before] = [binned(bars), binned(earlier)]
  const tallest = Math.max(...now, ...before)
  const path = (bins: number[]): string =>
    bins.map((height, bin) => (height > 0 ? `M${bin + 0.08} 1v${-height / tallest}h.84V1` : '')).join('')
  return (
    <svg className="histogram" viewBox={`0 0 ${count} 1`} preserveAspectRatio="none" role="img" aria-label={label}>
      <title>{label}</title>
      <path d={path(now)} />
      <path className="histogram-earlier" d={path(before)} />
    </svg>
  )
}
