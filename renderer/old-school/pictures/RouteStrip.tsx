import { type ReactElement, useRef } from 'react'
import { goalOf } from '../../../app/encounter/goal'
import { oldSchool } from '../../../app/old-school'
import type { Command } from '../../../app/old-school/commands'
import { attentionOf } from '../../../app/old-school/route/attention'
import { courseInWords, courseOf } from '../../../app/old-school/route/course'
import { layOutRoute } from '../../../app/old-school/route/layout'
import type { Figure } from '../../../app/old-school/route/sketch'
import type { Spot } from '../../../app/old-school/rules/position'
import type { Chase } from '../../../app/old-school/schema'
import { feet } from '../../../app/text/words'
import { useWidth } from '../../components'
import type { SceneProps } from '../../table/board'
import { RouteDrawing } from './RouteDrawing'
import { type Drag, useDrag } from './useDrag'

/** A dragged vehicle is put down on a multiple of this. */
export const DRAG_FEET = 10

/** The whole course, each vehicle where it is now, and the distance to go. */
export function RouteStrip(props: SceneProps<Chase, Command>): ReactElement {
  const { chase, focus, intent, waiting, television, onPick, onCommand } = props
  const strip = useRef<HTMLDivElement>(null)
  const width = useWidth(strip)
  const course = courseOf(chase, attentionOf(chase, focus, intent, waiting))
  const look = { width, names: 'beside', barePips: television } as const
  const resting = layOutRoute(course, look)

  function placeOf({ thing, by }: Drag<Figure>): Spot {
    const { position, fork } = resting.roads.placeAt({ x: thing.x + by.x, y: thing.y + by.y })
    const isFlying = chase.vehicles.some(({ id, flying }) => id === thing.id && flying)
    return { position: Math.round(position / DRAG_FEET) * DRAG_FEET, fork: isFlying ? null : fork }
  }
  const [drag, grip] = useDrag<Figure>((done) => {
    const command = { do: 'set', subject: done.thing.id, values: placeOf(done) }
    onCommand?.(command)
  })
  const pips = course.pips.map((pip) =>
    pip.id === drag?.thing.id ? { ...pip, ...placeOf(drag), singledOut: true } : pip,
  )
  const layout = drag ? layOutRoute({ ...course, pips }, look) : resting

  const [first, ...others] = goalOf(oldSchool, chase).left
  return (
    <section className="route" aria-label="The route">
      {!television && (
        <div className="route-head">
          <h2 className="eyebrow">Route</h2>
          <p className="small muted">{drag ? feet(placeOf(drag).position) : 'right now'}</p>
        </div>
      )}
      <ul className="visually-hidden">
        {courseInWords(course).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <div ref={strip} className={`route-strip ${onPick ? 'route-live' : ''}`}>
        {width > 0 && (
          <RouteDrawing
            layout={layout}
            still={drag !== null}
            pipProps={(pip) => ({ ...(onCommand && grip(pip)), onClick: () => onPick?.(pip.id) })}
          />
        )}
      </div>
      {first && (
        <p className="route-to-go">
          <b>{first.amount}</b>
          <span className="muted clip">{first.of}</span>
          {others.map(({ amount, of }) => (
            <span key={of} className="muted small clip">{`${amount} ${of}`}</span>
          ))}
        </p>
      )}
    </section>
  )
}
