import { hitPointsOf } from '../../app/encounter/cast'
import './History.css'
import { type ReactElement, useMemo, useRef } from 'react'
import { type HitPointChange, hitPointsOverTime } from '../../app/campaign/history/hit-points'
import type { Subject } from '../../app/encounter/cast'
import { count, figure } from '../../app/text/words'
import { useCampaign } from '../campaign/store'
import { useWidth } from '../components'

const [LEFT, RIGHT, TOP, BOTTOM, HEIGHT] = [48, 4, 8, 84, 108]
const MOST_DOTS = 60

/** A record's hit points after each chase and repair. */
export function HpPlot({ record }: { record: Subject }): ReactElement | null {
  const campaign = useCampaign((whole) => whole)
  const changes = useMemo(() => hitPointsOverTime(campaign, record.id), [campaign, record.id])
  const points = hitPointsOf(record)
  return points && changes.length > 0 ? <Steps changes={changes} {...points} /> : null
}

function Steps({ changes, hp, maxHp }: { changes: HitPointChange[]; hp: number; maxHp: number }): ReactElement {
  const frame = useRef<HTMLElement>(null)
  const right = Math.max(LEFT + 1, useWidth(frame) - RIGHT)
  const values = changes.flatMap(({ before, after }) => [before, after])
  const [low, high] = [Math.min(0, ...values), Math.max(maxHp, ...values)]
  const x = (index: number): number => LEFT + ((right - LEFT) * (index + 1)) / (changes.length + 1)
  const y = (value: number): number => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low)
  const steps = changes.map(({ before, after }, index) => `V${y(before)}H${x(index)}V${y(after)}`)
  const line = `M${LEFT} ${y(values[0] ?? 0)}${steps.join('')}H${right}V${y(hp)}`
  const summary = `from ${values[0]} to ${hp} in ${count(changes.length, 'change')}, lowest ${Math.min(...values)}`
  return (
    <figure ref={frame} className="hp-plot">
      <svg height={HEIGHT} role="img" aria-label={`Hit points over time: ${summary}`}>
        <path className="hp-plot-area" d={`${line}V${y(0)}H${LEFT}Z`} />
        {[maxHp, maxHp / 2, 0].map((level, index) => (
          <g key={level}>
            <path className="hp-plot-rule" d={`M${LEFT} ${y(level)}H${right}`} strokeDasharray={index === 1 ? 4 : 0} />
            <text x={LEFT - 8} y={y(level) + 4} textAnchor="end">
              {index === 1 ? 'half' : level}
            </text>
          </g>
        ))}
        <path className="hp-plot-line" d={line} />
        {changes.length <= MOST_DOTS &&
          changes.map(({ sequence, date, label, before, after }, index) => (
            <circle key={sequence} className={after < before ? 'hp-plot-loss' : ''} cx={x(index)} cy={y(after)} r={4}>
              <title>{`${[date, label].filter(Boolean).join(', ')}: ${figure(before)} → ${figure(after)} hp`}</title>
            </circle>
          ))}
        <text x={LEFT} y={HEIGHT - 4}>
          {changes[0]?.date.slice(0, 24)}
        </text>
        <text x={(LEFT + right) / 2} y={HEIGHT - 4} textAnchor="middle">
          Hit points over time
        </text>
        <text x={right} y={HEIGHT - 4} textAnchor="end">
          Now
        </text>
      </svg>
    </figure>
  )
}
