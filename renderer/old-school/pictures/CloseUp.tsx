import { gapInWords } from '../../../app/text/words'
import './CloseUp.css'
import { ArrowRight } from 'lucide-react'
import { type CSSProperties, type ReactElement, useEffect, useRef } from 'react'
import { vehicleOf } from '../../../app/encounter/chase'
import type { Lanes } from '../../../app/old-school/close-up/lanes'
import { layOutCloseUp, type Placed } from '../../../app/old-school/close-up/layout'
import { closeUpInWords, membersOf } from '../../../app/old-school/close-up/members'
import type { Command } from '../../../app/old-school/commands'
import { attentionOf } from '../../../app/old-school/route/attention'
import type { Chase } from '../../../app/old-school/schema'
import { useHeight, useWidth } from '../../components'
import type { SceneProps } from '../../table/board'
import { Aside } from './Aside'
import { DRAG_FEET } from './RouteStrip'
import { type Drag, useDrag } from './useDrag'
import { VehicleMark } from './VehicleMark'

const TABLE = { skyHeight: 52, roadHeight: 145, mostChips: 3 }
/** On a television the road has the height that the sky, the chips and the ruler leave. */
const TELEVISION = { skyHeight: 38, otherHeight: 100, leastRoadHeight: 110 }
/** The legend's share of the sky. */
const LEGEND_WIDTH = 330

/** The gaps that the rules use, around the players' vehicle. */
export function CloseUp(props: SceneProps<Chase, Command>): ReactElement {
  const { chase, focus, intent, waiting, hiddenHp, television, onPick, onCommand } = props
  const [section, road] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)]
  const roadHeight = Math.max(TELEVISION.leastRoadHeight, useHeight(section) - TELEVISION.otherHeight)
  const look = { ...TABLE, ...(television && { skyHeight: TELEVISION.skyHeight, roadHeight }), width: useWidth(road) }
  const attention = attentionOf(chase, focus, intent, waiting)
  const members = membersOf(chase, attention, hiddenHp)
  const lanes = useRef<Lanes>(new Map())
  const layout = layOutCloseUp(members, look, lanes.current)
  const { drawings, ticks } = layout
  useEffect(() => {
    lanes.current = new Map(drawings.flatMap(({ members: all, lane }) => all.map(({ id }) => [id, lane])))
  })

  /** The gap that a dragged vehicle would have. Near another's, it is level with it. */
  function gapAfter({ thing, by }: Drag<Placed>): number {
    const gap = thing.lead.gap + by.x / layout.pixelsPerFoot
    return ticks.find((tick) => Math.abs(tick.gap - gap) < DRAG_FEET)?.gap ?? Math.round(gap / DRAG_FEET) * DRAG_FEET
  }
  const [drag, grip] = useDrag<Placed>((done) => {
    const { id, gap } = done.thing.lead
    const shift = gapAfter(done) - gap
    const command = { do: 'set', subject: id, values: { position: vehicleOf(chase, id).position + shift } }
    if (shift !== 0) onCommand?.(command)
  })

  const hasLegend =
    !television &&
    drawings.some(({ arrow }) => arrow) &&
    !drawings.some(({ lead, left }) => lead.aloft && left < LEGEND_WIDTH)
  const sizes = { '--sky': `${look.skyHeight}px`, '--road': `${look.roadHeight}px` } as CSSProperties
  return (
    <section
      ref={section}
      className={`close-up ${television ? 'close-up-television' : ''}`}
      style={sizes}
      aria-label="The close-up"
    >
      <ul className="visually-hidden">
        {closeUpInWords(members).map(({ id, text }) => (
          <li key={id}>{text}</li>
        ))}
      </ul>
      <Aside chase={chase} layout={layout} target={attention.target} onPick={onPick} />
      <div ref={road} className={`close-up-road close-up-${layout.lanes}-lanes`} aria-hidden="true">
        {(drag || hasLegend) && (
          <p className="close-up-legend small muted">
            {drag ? (
              `${drag.thing.name} to ${gapInWords(gapAfter(drag))}`
            ) : (
              <>
                <ArrowRight size={16} /> feet that each will gain or lose by the round’s end
              </>
            )}
          </p>
        )}
        <div className="close-up-tarmac">
          {['a', 'b', 'c', 'd', 'e'].slice(0, layout.lanes).map((lane) => (
            <div key={lane} />
          ))}
        </div>
        {look.width > 0 &&
          ticks.map(({ id, x, gap, words: [distance, side] }) => (
            <div key={id} className={`close-up-tick ${gap === 0 ? 'tone-route' : ''}`} style={{ translate: `${x}px` }}>
              <span>
                <b>{distance}</b> <span className="muted">{side}</span>
              </span>
            </div>
          ))}
        {look.width > 0 &&
          // In a steady order, since an element that is moved in the page jumps instead of sliding.
          drawings
            .toSorted((one, other) => (one.lead.id < other.lead.id ? -1 : 1))
            .map((drawing) => {
              const { id, gap } = drawing.lead
              const isDragged = drag?.thing.lead.id === id
              return (
                <VehicleMark
                  key={id}
                  drawing={
                    isDragged ? { ...drawing, x: drawing.x + (gapAfter(drag) - gap) * layout.pixelsPerFoot } : drawing
                  }
                  car={vehicleOf(chase, id)}
                  state={isDragged ? 'dragged' : id === attention.target ? 'target' : id === focus ? 'acting' : 'idle'}
                  disabled={!onPick}
                  onClick={() => onPick?.(id)}
                  {...(onCommand && grip(drawing))}
                />
              )
            })}
      </div>
    </section>
  )
}
