import './Pursuit.css'
import { ChevronsRight } from 'lucide-react'
import { type ReactElement, useRef } from 'react'
import type { Command } from '../../../app/cyber-pulp/commands'
import type { Chase } from '../../../app/cyber-pulp/schema'
import { isAboard, type Side } from '../../../app/encounter/cast'
import { useWidth } from '../../components/useWidth'
import type { SceneProps } from '../../table/board'
import { rideInWords } from './pursuit-words'
import { RideMark } from './RideMark'
import { RoundTrack } from './RoundTrack'

/** In pixels: what a vehicle needs in a single lane, and what the margins and the gap take. */
const [MARK_WIDTH, VERGE_WIDTH] = [152, 136]
/** What it needs in two lanes, for its label to be read in full. */
const CROWDED_WIDTH = 68
const LEAST_ZOOM = 0.6

/** The pursuers behind and the quarry ahead. These rules have no distances, so nobody changes place. */
export function Pursuit({ chase, focus, intent, hiddenHp, onPick }: SceneProps<Chase, Command>): ReactElement {
  const scene = useRef<HTMLElement>(null)
  const width = useWidth(scene)
  const crowded = width > 0 && chase.vehicles.length * MARK_WIDTH + VERGE_WIDTH > width
  // A television's type is large enough to shrink.
  const fit = width / (chase.vehicles.length * CROWDED_WIDTH + VERGE_WIDTH)
  const zoom = hiddenHp && crowded ? Math.max(LEAST_ZOOM, Math.min(1, fit)) : 1
  const target = intent && 'target' in intent ? intent.target : null

  function pack(side: Side): ReactElement {
    const rides = chase.vehicles.filter((ride) => ride.side === side)
    return (
      <div className={`pursuit-pack pursuit-${side}`} style={{ flexGrow: rides.length }}>
        {rides.map((ride) => (
          <RideMark
            key={ride.id}
            chase={chase}
            ride={ride}
            isFocus={ride.id === focus}
            isTarget={target !== null && (ride.id === target || isAboard(ride, target))}
            onPick={onPick}
          />
        ))}
      </div>
    )
  }

  return (
    <section ref={scene} className={`pursuit ${crowded ? 'pursuit-crowded' : ''}`} aria-label="The pursuit">
      <div className="pursuit-view" tabIndex={crowded ? 0 : undefined}>
        <ul className="visually-hidden">
          {chase.vehicles.map((ride) => (
            <li key={ride.id}>{rideInWords(chase, ride)}</li>
          ))}
        </ul>
        <div className="pursuit-road" style={{ zoom }} aria-hidden="true">
          {pack('pursuer')}
          <div className="pursuit-gap">
            <ChevronsRight size={36} />
          </div>
          {pack('quarry')}
        </div>
      </div>
      <RoundTrack chase={chase} />
    </section>
  )
}
