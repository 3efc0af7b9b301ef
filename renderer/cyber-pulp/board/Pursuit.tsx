import './Pursuit.css'
import { ChevronsRight } from 'lucide-react'
import { type CSSProperties, type ReactElement, useRef } from 'react'
import type { Command } from '../../../app/cyber-pulp/commands'
import type { Chase } from '../../../app/cyber-pulp/schema'
import { isAboard, type Side } from '../../../app/encounter/cast'
import { useWidth } from '../../components'
import type { SceneProps } from '../../table/board'
import { rideInWords } from './pursuit-words'
import { RideMark } from './RideMark'
import { RoundTrack } from './RoundTrack'

/** In pixels: what a vehicle needs in a single lane, and what the margins and the gap take. */
const [MARK_WIDTH, VERGE_WIDTH] = [152, 136]
const MOST_ROWS = 6

/** The pursuers behind and the quarry ahead. These rules have no distances, so nobody changes place. */
export function Pursuit({ chase, focus, intent, television, onPick }: SceneProps<Chase, Command>): ReactElement {
  const scene = useRef<HTMLElement>(null)
  const width = useWidth(scene)
  const crowded = !television && width > 0 && chase.vehicles.length * MARK_WIDTH + VERGE_WIDTH > width
  // A television has the height for more lanes, and nobody can scroll it.
  const rows = Math.min(MOST_ROWS, Math.ceil(Math.sqrt(Math.max(1, chase.vehicles.length - 2))))
  const target = intent && 'target' in intent ? intent.target : null

  function pack(side: Side): ReactElement {
    const rides = chase.vehicles.filter((ride) => ride.side === side)
    const lanes = television ? Math.max(1, Math.min(rows, rides.length)) : 1
    const style = { flexGrow: Math.ceil(rides.length / lanes), '--lanes': lanes } as CSSProperties
    return (
      <div className={`pursuit-pack pursuit-${side}`} style={style}>
        {rides.map((ride) => (
          <RideMark
            key={ride.id}
            chase={chase}
            ride={ride}
            isFocus={ride.id === focus}
            isTarget={target !== null && (ride.id === target || isAboard(ride, target))}
            television={television}
            onPick={onPick}
          />
        ))}
      </div>
    )
  }

  return (
    <section
      ref={scene}
      className={`pursuit ${crowded ? 'pursuit-crowded' : ''} ${television ? 'pursuit-television' : ''}`}
      aria-label="The pursuit"
    >
      <div className="pursuit-view" tabIndex={crowded ? 0 : undefined}>
        <ul className="visually-hidden">
          {chase.vehicles.map((ride) => (
            <li key={ride.id}>{rideInWords(chase, ride, television)}</li>
          ))}
        </ul>
        <div className="pursuit-road" aria-hidden="true">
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
