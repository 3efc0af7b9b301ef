import type { ReactElement } from 'react'
import { gapInWords } from '../../../app/old-school/close-up/members'
import type { Command } from '../../../app/old-school/commands'
import { outlookOfMove } from '../../../app/old-school/outlook'
import { gapTo, spotAfterRound } from '../../../app/old-school/rules/position'
import type { Car, Chase } from '../../../app/old-school/schema'
import { ActionCard } from '../../table/ActionCard'

interface DriveCardProps {
  chase: Chase
  car: Car
  speed: number
}

export function DriveCard({ chase, car, speed }: DriveCardProps): ReactElement {
  const risks = outlookOfMove(chase, car, speed).meetings.map(({ obstacle }) => `It meets ${obstacle.name}.`)
  return (
    <ActionCard<Command>
      command={{ do: 'drive', vehicle: car.id, speed }}
      verb={speed > 0 ? `Drive at ${speed} mph` : car.speed > 0 ? 'Stop' : 'Stand still'}
      shortcut="d"
      outlook={risks.length === 0 && <Outlook chase={chase} car={car} speed={speed} />}
      note={
        risks.join(' ') ||
        (speed > 0 ? 'The way is clear: no check is needed.' : 'Type a speed, or set it with ← and →.')
      }
    />
  )
}

const NEAREST = 4

/** Where the nearest others will be when the round ends, if they keep their speeds. */
function Outlook({ chase, car, speed }: DriveCardProps): ReactElement | null {
  const others = chase.vehicles
    .filter((other) => other !== car)
    .sort((one, other) => Math.abs(gapTo(car, one)) - Math.abs(gapTo(car, other)))
    .slice(0, NEAREST)
  if (others.length === 0) return null
  return (
    <table className="table outlook">
      <thead>
        <tr>
          <th className="clip">From {car.name}</th>
          <th>as the round began</th>
          <th>as it ends, at these speeds</th>
        </tr>
      </thead>
      <tbody>
        {others.map((other) => (
          <tr key={other.id}>
            <th scope="row" className="clip">
              {other.name}
            </th>
            <td className="muted">{gapInWords(gapTo(car, other))}</td>
            <td>{gapInWords(spotAfterRound(chase, other).position - spotAfterRound(chase, car, speed).position)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
