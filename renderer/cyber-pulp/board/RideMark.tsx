import { EyeOff } from 'lucide-react'
import type { ReactElement } from 'react'
import { leaderOf } from '../../../app/cyber-pulp/advice'
import type { Chase, Ride } from '../../../app/cyber-pulp/schema'
import { dotted, figure } from '../../../app/text/words'
import { Silhouette } from '../../components'
import { reveal } from '../../table/focus'
import { casualtiesOf, initiativeOf, rideInWords, STATUS_TONES, stateOf } from './pursuit-words'

interface RideMarkProps {
  chase: Chase
  ride: Ride
  isFocus: boolean
  isTarget: boolean
  television?: boolean
  onPick?: (vehicleId: string) => void
}

export function RideMark({ chase, ride, isFocus, isTarget, television, onPick }: RideMarkProps): ReactElement {
  const { status } = ride
  const isQuarry = ride.side === 'quarry'
  const isGone = status === 'hidden' || status === 'escaped'
  const tint = isGone ? 'outline' : status === 'crashed' ? 'harm' : isQuarry ? 'route' : 'plain'
  const initiative = initiativeOf(chase, ride)
  const casualties = casualtiesOf(chase, ride)
  return (
    <button
      ref={isFocus ? reveal : undefined}
      type="button"
      className={`ride ride-${status} ${isFocus ? 'ride-focus' : ''} ${isTarget ? 'ride-target' : ''}`}
      title={rideInWords(chase, ride, television)}
      tabIndex={-1}
      disabled={!onPick}
      onClick={() => onPick?.(ride.id)}
    >
      <span className="ride-label">
        <span className={`name clip ${isQuarry ? 'tone-route' : ''}`}>
          {ride.secret && <EyeOff size={13} />} {ride.name}
        </span>
        <span className={`small clip ${casualties && status === 'moving' ? 'tone-harm' : STATUS_TONES[status]}`}>
          {dotted((status !== 'moving' || !(casualties || television)) && stateOf(chase, ride), casualties)}
        </span>
      </span>
      <span className="ride-figure">
        <Silhouette name={ride.silhouette} tint={tint} colour={ride.colour} width={116} />
        {initiative !== null && (
          <span className={`ride-initiative ${leaderOf(chase) === ride ? 'ride-leads' : ''}`}>
            {figure(initiative)}
          </span>
        )}
      </span>
    </button>
  )
}
