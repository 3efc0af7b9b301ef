import { type ReactElement, useRef } from 'react'
import type { PlotPoint } from '../../app/analysis/forecast'
import { percent } from '../../app/analysis/percent'
import type { Dial } from '../../app/campaign/planning/difficulty'
import { figure } from '../../app/text/words'
import { useWidth } from '../components'

const HEIGHT = 168
const [LEFT, TOP, RIGHT, BOTTOM] = [42, 8, 8, 22]
/** Labels that are nearer to each other than this would touch. */
const [LABEL_WIDTH, LABEL_HEIGHT] = [40, 15]
/** Beyond these chances a label has room on one side only. */
const [LOW, HIGH] = [0.16, 0.85]

interface ForecastPlotProps {
  dial: Dial
  plot: readonly PlotPoint[]
  marks: readonly (PlotPoint & { name: string })[]
  stale: boolean
}

/** How often the players win, against the dial. */
export function ForecastPlot({ dial, plot, marks, stale }: ForecastPlotProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null)
  const width = Math.max(useWidth(ref), LEFT + RIGHT)
  const values = [dial.now, ...dial.values, ...plot.map(({ value }) => value)]
  const [least, most] = [Math.min(...values), Math.max(...values)]
  const x = (value: number): number => LEFT + ((width - LEFT - RIGHT) * (value - least)) / (most - least)
  const y = (chance: number): number => TOP + (HEIGHT - TOP - BOTTOM) * (1 - chance)
  const now = plot.find(({ value }) => value === dial.now)
  const isClearOfNow = (value: number): boolean => Math.abs(x(value) - x(dial.now)) >= LABEL_WIDTH
  const ticks = dial.values.filter((value, index) => index % 2 === 0 && isClearOfNow(value))
  const anchor = (value: number): 'start' | 'middle' | 'end' =>
    value === most ? 'end' : value === least ? 'start' : 'middle'
  const touches = (one: PlotPoint, other: PlotPoint): boolean =>
    Math.abs(x(one.value) - x(other.value)) < LABEL_WIDTH && Math.abs(y(one.chance) - y(other.chance)) < LABEL_HEIGHT
  const named = marks.filter((mark, index) => !marks.slice(0, index).some((other) => touches(mark, other)))
  // "Now" stands above the line and the marks' names below it, where there is room.
  const label = ({ value, chance }: PlotPoint, name: string, isBelow: boolean): ReactElement => (
    <text x={x(value)} y={y(chance) + (isBelow ? 19 : -10)} textAnchor={anchor(value)}>
      {name}
    </text>
  )
  const isCramped = (mark: PlotPoint): boolean =>
    now !== undefined && (now.chance > HIGH || mark.chance < LOW) && touches(mark, now)
  const words = plot.map(({ value, chance }) => `${percent(chance)} with ${dial.format(value)}`).join(', ')
  return (
    <div ref={ref} className="forecast-plot" data-stale={stale || undefined}>
      <svg width={width} height={HEIGHT} role="img" aria-label={`The players’ chance by ${dial.name}: ${words}`}>
        <rect x={LEFT} y={TOP} width={width - LEFT - RIGHT} height={HEIGHT - TOP - BOTTOM} />
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <line x1={LEFT} x2={width - RIGHT} y1={y(chance)} y2={y(chance)} />
            <text x={LEFT - 6} y={y(chance) + 4} textAnchor="end">
              {percent(chance)}
            </text>
          </g>
        ))}
        {ticks.map((value) => (
          <text key={value} x={x(value)} y={HEIGHT - 4} textAnchor={anchor(value)}>
            {figure(value)}
          </text>
        ))}
        <text x={width - RIGHT - 6} y={(plot.at(-1)?.chance ?? 1) < 0.3 ? TOP + 16 : y(0) - 8} textAnchor="end">
          {dial.name}
        </text>
        <polyline points={plot.map(({ value, chance }) => `${x(value)},${y(chance)}`).join(' ')} />
        {marks.map((mark) => (
          <g key={mark.name} className="forecast-mark">
            <circle cx={x(mark.value)} cy={y(mark.chance)} r={4} />
            {named.includes(mark) &&
              mark.value !== dial.now &&
              !isCramped(mark) &&
              label(mark, mark.name, mark.chance >= LOW)}
          </g>
        ))}
        {now && (
          <g className="forecast-now">
            <line x1={x(now.value)} x2={x(now.value)} y1={y(now.chance)} y2={y(0)} />
            <circle cx={x(now.value)} cy={y(now.chance)} r={6} />
            {label(now, 'Now', now.chance > HIGH)}
            <text x={x(now.value)} y={HEIGHT - 4} textAnchor={anchor(now.value)}>
              {figure(now.value)}
            </text>
          </g>
        )}
      </svg>
    </div>
  )
}
