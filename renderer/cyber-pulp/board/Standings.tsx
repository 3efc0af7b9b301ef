import type { ReactElement } from 'react'
import { skillOf, trainingOf, vehicleAc } from '../../../app/cyber-pulp/rules/skill'
import type { Chase } from '../../../app/cyber-pulp/schema'
import { driverOf } from '../../../app/encounter/chase'
import { figure, signed } from '../../../app/text/words'
import { StandingsList } from '../../table/StandingsList'
import { casualtiesOf, STATUS_TONES } from './pursuit-words'

const HEADS = ['Vehicle', { number: 'Top mph' }, { number: 'AC' }, 'Driver and skill', 'State']

export function Standings({ chase }: { chase: Chase }): ReactElement {
  const rides = chase.vehicles.toSorted((one, other) => Number(other.side === 'quarry') - Number(one.side === 'quarry'))
  return (
    <StandingsList label="Standings" heads={HEADS}>
      {rides.map((ride) => {
        const driver = driverOf(chase, ride)
        const casualties = casualtiesOf(chase, ride)
        return (
          <tr key={ride.id}>
            <th scope="row" className={`clip ${ride.side === 'quarry' ? 'tone-route' : ''}`}>
              {ride.name}
            </th>
            <td className="number">{figure(ride.maxSpeed)}</td>
            <td className="number">{figure(vehicleAc(chase, ride))}</td>
            <td className="clip">
              {driver?.name ?? 'Nobody'}{' '}
              {driver && (
                <span className="muted">
                  {signed(skillOf(driver, ride.kind))}, {trainingOf(driver)}
                </span>
              )}
            </td>
            <td className={casualties ? 'tone-harm' : STATUS_TONES[ride.status]}>
              {ride.side}, {ride.status}
              {casualties && `; ${casualties}`}
            </td>
          </tr>
        )
      })}
    </StandingsList>
  )
}
