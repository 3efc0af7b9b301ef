import type { ReactElement } from 'react'
import { isAble } from '../../../app/cyber-pulp/rules/condition'
import type { Character } from '../../../app/cyber-pulp/schema'
import { figure } from '../../../app/words'
import { HpGauge } from '../../components/HpGauge'
import { StandingsTable } from '../../table/StandingsTable'

function stateOf(person: Character): string {
  if (!isAble(person)) return person.condition
  return person.acted ? 'has attacked' : person.lostSkill ? 'skill lost' : 'ready'
}

export function Crew({ people }: { people: readonly Character[] }): ReactElement {
  return (
    <StandingsTable label="Crew">
      <thead>
        <tr>
          <th>Who</th>
          <th>Hit points</th>
          <th className="number">XP</th>
          <th>State</th>
        </tr>
      </thead>
      <tbody>
        {people.map((person) => (
          <tr key={person.id}>
            <th scope="row" className="clip">
              {person.name}
            </th>
            <td className="nowrap">
              <HpGauge hp={person.hp} maxHp={person.maxHp} width={44} /> {figure(person.hp)}
            </td>
            <td className="number">{figure(person.xp)}</td>
            <td className={`nowrap ${isAble(person) ? 'muted' : 'tone-harm'}`}>{stateOf(person)}</td>
          </tr>
        ))}
      </tbody>
    </StandingsTable>
  )
}
