import { isAboard } from '../../../app/encounter/cast'
import { obstacleReached, wayOfMove } from '../../../app/old-school/rules/position'
import './Road.css'
import { EyeOff } from 'lucide-react'
import { type ReactElement, useEffect, useRef } from 'react'
import { findById } from '../../../app/encounter/chase'
import type { Command } from '../../../app/old-school/commands'
import { outlookOfMove } from '../../../app/old-school/outlook'
import { canMove, isBattered } from '../../../app/old-school/rules/vehicle'
import type { Car, Chase, Obstacle } from '../../../app/old-school/schema'
import { figure } from '../../../app/text/words'
import { Silhouette } from '../../components/Silhouette'
import { useWidth } from '../../components/useWidth'
import type { SceneProps } from '../../table/board'
import { Ruler } from './Ruler'
import { layOutRoad } from './road-layout'
import { isCrowded, roadMarks } from './road-marks'
import { obstacleNote, plightOf, roadInWords } from './road-words'

type RoadProps = SceneProps<Chase, Command>

const LEAST_ZOOM = 0.6

/** The chase from above, to scale where there is room. */
export function Road({ chase, focus, intent, waiting, hiddenHp, onPick }: RoadProps): ReactElement {
  const scroller = useRef<HTMLElement>(null)
  const available = useWidth(scroller)
  const mover = findById(chase.vehicles, intent && 'vehicle' in intent ? intent.vehicle : (focus ?? null))
  const crowded = isCrowded(chase)
  // In a crowd a label is wider than its vehicle's room, and those at the ends need the difference.
  const verge = crowded ? 36 : 16
  const marks = roadMarks(chase, mover)
  const { width, xs, xAt } = layOutRoad(marks, available - 2 * verge)
  // Nobody can scroll a television, and its type is large enough to shrink.
  const zoom = hiddenHp ? Math.max(LEAST_ZOOM, Math.min(1, (available - 2 * verge) / width)) : 1
  const xOf = (key: string): number => xs[marks.findIndex((mark) => mark.key === key)] ?? 0

  const speed = mover && intent?.do === 'drive' ? (intent.speed ?? mover.speed) : 0
  const end =
    mover && speed > 0 && mover.move === (waiting ? 'made' : 'ready')
      ? wayOfMove(chase, mover, speed).end.position
      : null
  const met = waiting && mover ? obstacleReached(chase, mover) : undefined
  const ahead = mover && end !== null ? outlookOfMove(chase, mover, speed).meetings[0]?.obstacle : undefined
  const target = intent && 'target' in intent ? intent.target : null
  const moverX = mover ? xOf(`car ${mover.id}`) : null

  useEffect(() => {
    if (moverX !== null) scroller.current?.scrollTo({ left: moverX * zoom - available / 2 })
  }, [moverX, zoom, available])

  return (
    <section
      ref={scroller}
      className={`road ${crowded ? 'road-crowded' : ''}`}
      style={{ paddingInline: verge }}
      aria-label="The road"
      tabIndex={width * zoom + 2 * verge > available + 1 ? 0 : undefined}
    >
      <ul className="visually-hidden">
        {[...new Set(roadInWords(chase))].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <div className="road-map" style={{ width, zoom }} aria-hidden="true">
        <div className="road-tarmac" style={{ insetInline: -verge / zoom }} />
        {marks.map(
          (mark) =>
            mark.kind === 'start' && (
              <Trail key={mark.key} car={mark.car} from={xOf(mark.key)} to={xOf(`car ${mark.car.id}`)} />
            ),
        )}
        {moverX !== null && end !== null && xAt(end) > moverX + 52 && (
          <div className="road-move" style={{ left: moverX + 44, width: xAt(end) - moverX - 44 }} />
        )}
        {marks.map((mark, index) => {
          const place = { x: xs[index] ?? 0, low: crowded && index % 2 === 1 }
          if (mark.kind === 'obstacle') {
            const state =
              mark.obstacle === met
                ? 'waiting'
                : mark.obstacle === ahead || mark.obstacle.id === target
                  ? 'next'
                  : 'far'
            return <ObstacleMark key={mark.key} obstacle={mark.obstacle} state={state} {...place} />
          }
          if (mark.kind !== 'car') return null
          const { car } = mark
          const isTarget = target !== null && (car.id === target || isAboard(car, target))
          return (
            <CarMark
              key={mark.key}
              chase={chase}
              car={car}
              isFocus={car === mover}
              isTarget={isTarget}
              hasHiddenHp={hiddenHp?.includes(car.id)}
              onPick={onPick}
              {...place}
            />
          )
        })}
        <Ruler marks={marks} xs={xs} crowded={crowded} />
      </div>
    </section>
  )
}

interface Place {
  x: number
  /** In a crowd, every other label and vehicle sits lower. */
  low: boolean
}

function Trail({ car, from, to }: { car: Car; from: number; to: number }): ReactElement {
  return (
    <>
      <div
        className={`road-trail ${car.move === 'lost' ? 'tone-harm' : 'muted'}`}
        style={{ left: Math.min(from, to), width: Math.abs(to - from) }}
      />
      <div className="road-figure" style={{ left: from }}>
        <Silhouette name={car.silhouette} tint="outline" width={96} />
      </div>
    </>
  )
}

interface CarMarkProps extends Place, Pick<RoadProps, 'chase' | 'onPick'> {
  car: Car
  isFocus: boolean
  isTarget: boolean
  hasHiddenHp: boolean | undefined
}

function CarMark({ chase, car, x, low, isFocus, isTarget, hasHiddenHp, onPick }: CarMarkProps): ReactElement {
  const plight = plightOf(chase, car)
  const hp = hasHiddenHp ? (isBattered(car) ? 'battered' : 'sound') : `${figure(car.hp)} hp`
  const turn = (car.facing - 1) * 45 + (car.overturned ? 35 : 0)
  const tint = !canMove(car) ? 'harm' : car.side === 'quarry' ? 'route' : 'plain'
  return (
    <button
      type="button"
      className={`road-mark ${low ? 'road-low' : ''} ${isFocus ? 'road-focus' : ''} ${isTarget ? 'road-target' : ''}`}
      style={{ left: x }}
      title={car.name}
      tabIndex={-1}
      disabled={!onPick}
      onClick={() => onPick?.(car.id)}
    >
      <span className="road-label">
        <span className={`name clip ${car.side === 'quarry' ? 'tone-route' : ''}`}>
          {car.secret && <EyeOff size={13} />} {car.name}
        </span>
        <span className={`small clip ${plight ? 'tone-harm' : 'muted'}`}>
          {plight ?? `${figure(car.speed)} mph`} · {hp}
        </span>
      </span>
      <span className="road-figure">
        <Silhouette name={car.silhouette} tint={tint} width={96} style={{ rotate: `${turn}deg` }} />
      </span>
    </button>
  )
}

function ObstacleMark({
  obstacle,
  x,
  low,
  state,
}: Place & { obstacle: Obstacle; state: 'far' | 'next' | 'waiting' }): ReactElement {
  return (
    <div
      className={`road-mark road-obstacle-${state} ${low ? 'road-low' : ''}`}
      style={{ left: x }}
      title={obstacle.name}
    >
      <span className="road-label">
        <span className="name clip">
          {obstacle.secret && <EyeOff size={13} />} {obstacle.name}
        </span>
        <span className="small clip muted">{obstacleNote(obstacle)}</span>
      </span>
      <span className="road-figure">
        <span className="road-sign">
          <span>!</span>
        </span>
      </span>
    </div>
  )
}
