import { Fragment, type ReactElement } from 'react'
import { figure } from '../../../app/text/words'
import type { RoadMark } from './road-marks'
import { closingInWords, gapInWords } from './road-words'

interface RulerProps {
  marks: readonly RoadMark[]
  xs: readonly number[]
  crowded: boolean
}

/** The gaps as the rules measure them: between where vehicles began the round, and to obstacles. */
export function Ruler({ marks, xs, crowded }: RulerProps): ReactElement {
  const stops = marks.flatMap((mark, index) => {
    const counts = mark.kind === 'obstacle' || (mark.kind !== 'horizon' && mark.feet === mark.car.start)
    return counts ? { key: mark.key, feet: mark.feet, x: xs[index] ?? 0, car: 'car' in mark ? mark.car : null } : []
  })
  return (
    <div className="ruler">
      {stops.map(({ key, feet, x, car }, index) => {
        const next = stops[index + 1]
        const gap = next ? next.feet - feet : 0
        const isTight = crowded && next !== undefined && next.x - x < 90
        return (
          <Fragment key={key}>
            {next && (
              <div
                className={`ruler-gap ${car && next.car ? '' : 'ruler-to-obstacle'}`}
                style={{ left: x, width: next.x - x }}
              >
                <b>{isTight && gap > 0 ? figure(gap) : gapInWords(gap)}</b>
                {car && next.car && !isTight && <span className="small muted">{closingInWords(car, next.car)}</span>}
              </div>
            )}
            <div
              className={`ruler-stop ${car ? (car.side === 'quarry' ? 'tone-route' : '') : 'ruler-obstacle'}`}
              style={{ left: x }}
            />
          </Fragment>
        )
      })}
    </div>
  )
}
