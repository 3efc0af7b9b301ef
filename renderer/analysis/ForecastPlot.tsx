import { type ReactElement, useRef } from 'react'
import type { PlotPoint } from '../../app/analysis/forecast'
import { percent } from '../../app/analysis/percent'
import type { Dial } from '../../app/campaign/planning/difficulty'
import { figure } from '../../app/text/words'
import { useWidth } from '../components/useWidth'

const HEIGHT = 168
const [LEFT, TOP, RIGHT, BOTTOM] = [42, 8, 8, 22]
/** Labels that are nearer to each other than this would touch. */
const LABEL_WIDTH = 44

interface ForecastPlotProps {
  dial: Dial
  plot: readonly PlotPoint[]
  marks: readonly (PlotPoint & { name: string })[]
}

/** How often the players win, against the dial. */
export function ForecastPlot({ dial, plot, marks }: ForecastPlotProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null)
  const width = Math.max(useWidth(ref), LEFT + RIGHT)
  const [least, most] = [Math.min(dial.now, ...dial.values), Math.max(dial.now, ...dial.values)]
  const x = (value: number): number => LEFT + ((width - LEFT - RIGHT) * (value - least)) / (most - least)
  const y = (chance: number): number => TOP + (HEIGHT - TOP - BOTTOM) * (1 - chance)
  const now = plot.find(({ value }) => value === dial.now)
  const isClearOfNow = (value: number): boolean => Math.abs(x(value) - x(dial.now)) >= LABEL_WIDTH
  const ticks = dial.values.filter((value, index) => index % 2 === 0 && isClearOfNow(value))
  const anchor = (value: number): 'start' | 'middle' | 'end' =>
    value === most ? 'end' : value === least ? 'start' : 'middle'
  const named = marks.filter(
    (mark, index) =>
      isClearOfNow(mark.value) &&
      marks.slice(0, index).every(({ value }) => Math.abs(x(value) - x(mark.value)) >= LABEL_WIDTH),
  )
  const label = (point: PlotPoint, name: string): ReactElement => (
    <text x={x(point.value)} y={y(point.chance) + (point.chance > 0.8 ? 20 : -10)} textAnchor={anchor(point.value)}>
      {name}
    </text>
  )
  const words = plot.map(({ value, chance }) => `${percent(chance)} with ${dial.format(value)}`).join(', ')
  return (
    <div ref={ref} className="forecast-plot">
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
            {named.includes(mark) && label(mark, mark.name)}
          </g>
        ))}
        {now && (
          <g className="forecast-now">
            <line x1={x(now.value)} x2={x(now.value)} y1={y(now.chance)} y2={y(0)} />
            <circle cx={x(now.value)} cy={y(now.chance)} r={6} />
            {label(now, 'Now')}
            <text x={x(now.value)} y={HEIGHT - 4} textAnchor={anchor(now.value)}>
              {figure(now.value)}
            </text>
          </g>
        )}
      </svg>
    </div>
  )
}
