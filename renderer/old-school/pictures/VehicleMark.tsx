import './VehicleMark.css'
import { EyeOff, Flame } from 'lucide-react'
import type { ComponentProps, ReactElement } from 'react'
import { gaugeWidthOf, MARGIN } from '../../../app/old-school/close-up/lanes'
import { ARROW_WIDTH, type Placed } from '../../../app/old-school/close-up/layout'
import { whereRiding } from '../../../app/old-school/close-up/members'
import type { Car } from '../../../app/old-school/schema'
import { figure, listed } from '../../../app/text/words'
import { HpGauge, Silhouette } from '../../components'

/** Of a silhouette at its own size. */
const FULL_WIDTH = 150
/** Of the dot for someone on the roof. */
const DOT = 18

interface VehicleMarkProps extends ComponentProps<'button'> {
  drawing: Placed
  car: Car
  state: 'idle' | 'acting' | 'target' | 'dragged'
}

/** One drawing of the close-up, with all that stands beside it. */
export function VehicleMark({ drawing, car, state, ...button }: VehicleMarkProps): ReactElement {
  const { lead, members, x, y, reach, scale, label, arrow, trouble, riders } = drawing
  const gauge = gaugeWidthOf(drawing)
  const dots = Math.max(1, Math.floor((2 * reach) / DOT))
  const beside = (side: 'left' | 'right'): ReactElement => (
    <span className={`mark-beside mark-${side}`} style={{ gap: MARGIN, margin: `0 ${reach + MARGIN}px` }}>
      {label.side === side && (
        <span className="mark-label">
          <b className={lead.isPlayers ? 'tone-route' : ''}>{drawing.name}</b>
          <span>
            {trouble && <span className="tone-spin">{trouble}</span>}
            {drawing.showsHp && <span className="muted">{figure(car.hp)} hp</span>}
            {gauge > 0 && <HpGauge hp={car.hp} maxHp={car.maxHp} width={gauge} />}
          </span>
        </span>
      )}
      {label.side !== side && riders && (
        <span className="mark-label mark-riders">
          <b>{riders}</b>
          <span className="muted">{whereRiding(lead)}</span>
        </span>
      )}
      {arrow?.side === side && (
        <>
          <svg
            className="mark-arrow"
            width={ARROW_WIDTH}
            viewBox="0 -5 28 10"
            style={{ scale: `${Math.sign(lead.gain)} 1` }}
            aria-hidden="true"
          >
            <path d="M0 -1H20V-5L28 0L20 5V1H0Z" />
          </svg>
          <b className="mark-gain">{arrow.text}</b>
        </>
      )}
    </span>
  )
  const drawn = { name: car.silhouette, width: FULL_WIDTH * scale }
  return (
    <button
      type="button"
      className={`mark mark-${state} ${lead.direction < 0 ? 'mark-back' : ''}`}
      style={{ translate: `${x}px ${y}px` }}
      title={listed(members.map(({ name }) => name))}
      tabIndex={-1}
      {...button}
    >
      {lead.aloft && <Silhouette {...drawn} className="mark-shadow" />}
      <span className="mark-ring" style={{ width: 2 * reach + MARGIN }} />
      <Silhouette {...drawn} colour={car.colour} tint={lead.wrecked ? 'harm' : lead.isPlayers ? 'route' : 'plain'} />
      {lead.burning && <Flame className="mark-fire" size={22} style={{ left: reach - 24 }} />}
      {car.secret && <EyeOff className="mark-secret" size={15} style={{ left: -reach }} />}
      <span className="mark-roof">
        {lead.riders.slice(0, dots).map(({ id, name, player }, place) => (
          <span key={id} className={player ? 'mark-player' : ''}>
            {place === dots - 1 && lead.riders.length > dots ? lead.riders.length - place : [...name][0]}
          </span>
        ))}
      </span>
      {beside('left')}
      {beside('right')}
    </button>
  )
}
