import type { ReactElement } from 'react'
import { dieNeeded, formatNeeds } from '../../../app/cyber-pulp/rules/check'
import type { Character, Chase, Ride } from '../../../app/cyber-pulp/schema'
import { stakesOf } from '../../../app/cyber-pulp/stakes'
import { DataTable } from '../../components/DataTable'

const FACES = 20
const HEADS = ['The driver’s rolls', { number: 'DC' }, { number: 'Needs' }, 'Chance']

/** The die that the driver of a moving vehicle needs for each thing that can happen, and the faces that give it. */
export function DriverRolls({ chase, ride, driver }: { chase: Chase; ride: Ride; driver: Character }): ReactElement {
  return (
    <DataTable className="stakes" aria-label="What the driver needs" heads={HEADS}>
      {stakesOf(chase, ride, driver).map(([label, check]) => (
        <tr key={label}>
          <th scope="row" className="nowrap">
            {label}
          </th>
          {typeof check === 'string' ? (
            <td colSpan={3} className="muted">
              {check}
            </td>
          ) : (
            <Chance dc={check.dc} needs={dieNeeded(check)} />
          )}
        </tr>
      ))}
    </DataTable>
  )
}

function Chance({ dc, needs }: { dc: number; needs: number }): ReactElement {
  const percent = (Math.max(0, FACES + 1 - needs) * 100) / FACES
  return (
    <>
      <td className="number muted">{dc}</td>
      <td className="number name">{formatNeeds(needs)}</td>
      <td className="nowrap">
        <span className="stakes-bar" aria-hidden="true">
          <span style={{ width: `${percent}%` }} />
        </span>
        {percent}%
      </td>
    </>
  )
}
