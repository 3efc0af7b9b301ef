import type { ReactElement } from 'react'
import type { Command } from '../../../app/cyber-pulp/commands'
import { BASE_AC } from '../../../app/cyber-pulp/rules/skill'
import { isMoving } from '../../../app/cyber-pulp/rules/vehicle'
import type { Ride } from '../../../app/cyber-pulp/schema'
import { ActionCard } from '../../table/ActionCard'

const STOPPING = `Standing, it has AC ${BASE_AC} and rolls no initiative, but gunfire cannot make it crash.`
const STARTING = 'Moving, it has its driver’s skill as AC again. It comes last in this round’s order.'

export function MoveCard({ ride }: { ride: Ride }): ReactElement {
  const stops = isMoving(ride)
  return (
    <ActionCard<Command>
      command={{ do: stops ? 'stop' : 'start', vehicle: ride.id }}
      verb={stops ? 'Stop' : 'Start'}
      shortcut="m"
      note={stops ? STOPPING : STARTING}
    />
  )
}
