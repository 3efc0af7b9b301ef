import './Pursuit.css'
import { ChevronsRight } from 'lucide-react'
import type { CSSProperties, ReactElement } from 'react'
import type { Command } from '../../../app/cyber-pulp/commands'
import type { Chase } from '../../../app/cyber-pulp/schema'
import { isAboard, type Side } from '../../../app/encounter/cast'
import type { SceneProps } from '../../table/board'
import { rideInWords } from './pursuit-words'
import { RideMark } from './RideMark'
import { RoundTrack } from './RoundTrack'

/** With more than this, every other vehicle takes a second lane. */
const MOST_IN_ONE_LANE = 8

/** The pursuers behind and the quarry ahead. These rules have no distances, so nobody changes place. */
export function Pursuit({ chase, focus, intent, onPick }: SceneProps<Chase, Command>): ReactElement {
  const crowded = chase.vehicles.length > MOST_IN_ONE_LANE
  const target = intent && 'target' in intent ? intent.target : null

  function pack(side: Side): ReactElement {
    const rides = chase.vehicles.filter((ride) => ride.side === side)
    const size: CSSProperties = { flexGrow: rides.length }
    return (
      <div className={`pursuit-pack pursuit-${side}`} style={size}>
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
    <section className={`pursuit ${crowded ? 'pursuit-crowded' : ''}`} aria-label="The pursuit">
      <div className="pursuit-view" tabIndex={crowded ? 0 : undefined}>
        <ul className="visually-hidden">
          {chase.vehicles.map((ride) => (
            <li key={ride.id}>{rideInWords(chase, ride)}</li>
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
