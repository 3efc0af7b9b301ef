import { ChevronDown, ChevronRight } from 'lucide-react'
import { type ReactElement, type ReactNode, useState } from 'react'
import { SIDES } from '../../app/encounter/cast'
import type { VehicleIn } from '../../app/encounter/chase'
import { dotted } from '../../app/text/words'
import { Checkbox, fieldsOf, LinkButton, optionsOf, Select, Silhouette, type Values } from '../components'
import type { Staging } from './staging'
import type { Planning } from './usePlan'

export interface CastProps {
  planning: Planning
  staging: Staging
  onCue(cueId: string): void
}

interface CastRowProps extends CastProps {
  name: string
  /** The vehicle, or a gang's first, whose start the row shows. */
  vehicle: VehicleIn
  line: string
  /** What would be a surprise on game night. */
  caution?: string
  /** A gang's size. */
  size?: ReactNode
  menu: ReactNode
  dialog: ReactNode
  onStart(values: Values): unknown
  /** Shown once the row is unfolded. */
  children: ReactNode
}

/** A line that says who it is and where it starts, and unfolds to everything else. */
export function CastRow(props: CastRowProps): ReactElement {
  const { name, vehicle, planning, staging, onStart } = props
  const [isOpen, setOpen] = useState(false)
  const cue = planning.cast.cues.find(({ arrive }) => arrive.includes(vehicle.id))
  const isQuarry = vehicle.side === 'quarry' && !planning.cast.ending.race
  const { field, flag } = fieldsOf(vehicle, onStart)
  const Chevron = isOpen ? ChevronDown : ChevronRight
  return (
    <li className="cast-row" aria-label={name}>
      <div className="cast-line">
        <button type="button" className="cast-who" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Chevron size={14} />
          <Silhouette
            name={vehicle.silhouette}
            tint={isQuarry ? 'route' : 'plain'}
            colour={vehicle.colour}
            width={56}
          />
          <span>
            <span className={`name clip ${isQuarry ? 'tone-route' : ''}`}>{name}</span>
            <span className="small muted clip">
              {dotted(isQuarry && 'Quarry', vehicle.secret && 'Secret', props.line)}
            </span>
            {props.caution && <b className="small tone-spin clip">{props.caution}</b>}
          </span>
        </button>
        {props.size}
        {cue ? (
          <LinkButton className="cast-cue" onClick={() => props.onCue(cue.id)}>
            On a cue
          </LinkButton>
        ) : (
          staging.Position && <staging.Position vehicle={vehicle} hideLabel onChange={onStart} />
        )}
        {props.menu}
      </div>
      {isOpen && (
        <div className="cast-more">
          <div className="fields">
            <Select label="Side" width={108} options={optionsOf(SIDES)} {...field('side')} />
            <staging.Start vehicle={vehicle} onChange={onStart} />
            <Checkbox label="Secret" {...flag('secret')} />
          </div>
          {props.children}
        </div>
      )}
      {props.dialog}
    </li>
  )
}
