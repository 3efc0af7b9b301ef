import type { ReactElement } from 'react'
import type { Command } from '../../../app/old-school/commands'
import { PUSHED_MOVES_PER_ROLL } from '../../../app/old-school/rules/motor'
import { moveEnd } from '../../../app/old-school/rules/move'
import { nextObstacle } from '../../../app/old-school/rules/obstacles'
import { topSpeed } from '../../../app/old-school/rules/speed'
import type { Car, Chase } from '../../../app/old-school/schema'
import { feet } from '../../../app/words'
import { ActionCard } from '../../table/ActionCard'

interface DriveCardProps {
  chase: Chase
  car: Car
  speed: number
}

export function DriveCard({ chase, car, speed }: DriveCardProps): ReactElement {
  const obstacle = speed > 0 ? nextObstacle(chase, car, moveEnd(car, speed), speed) : undefined
  const risks = [
    car.onFlat && car.speed > 0 && `A blown tire calls for a check first, at ${car.speed} mph.`,
    obstacle && `${obstacle.name} after ${feet(obstacle.position - car.position)} calls for a check.`,
    speed > topSpeed(car) && car.pushedMoves === PUSHED_MOVES_PER_ROLL - 1 && 'This push risks the motor.',
  ].filter(Boolean)
  return (
    <ActionCard<Command>
      command={{ do: 'drive', vehicle: car.id, speed }}
      verb={speed > 0 ? `Drive at ${speed} mph` : car.speed > 0 ? 'Stop' : 'Stand still'}
      shortcut="d"
      note={
        risks.join(' ') ||
        (speed > 0 ? 'The way is clear: no check is needed.' : 'Type a speed, or set it with ← and →.')
      }
    />
  )
}
