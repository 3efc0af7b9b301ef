import type { ReactElement } from 'react'
import type { Check } from '../../../app/cyber-pulp/rules/check'
import { dieNeeded, formatNeeds } from '../../../app/cyber-pulp/rules/check'
import type { Character, Chase, Ride } from '../../../app/cyber-pulp/schema'
import { chanceToPass, stakesOf } from '../../../app/cyber-pulp/stakes'
import { DataTable } from '../../components'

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
            <Chance check={check} />
          )}
        </tr>
      ))}
    </DataTable>
  )
}

function Chance({ check }: { check: Check }): ReactElement {
  const percent = Math.round(100 * chanceToPass(check))
  return (
    <>
      <td className="number muted">{check.dc}</td>
      <td className="number name">{formatNeeds(dieNeeded(check))}</td>
      <td className="nowrap">
        <span className="stakes-bar" aria-hidden="true">
          <span style={{ width: `${percent}%` }} />
        </span>
        {percent}%
      </td>
    </>
  )
}
