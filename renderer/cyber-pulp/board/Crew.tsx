import type { ReactElement } from 'react'
import type { Character } from '../../../app/cyber-pulp/schema'
import { isAble } from '../../../app/encounter/cast'
import { figure } from '../../../app/text/words'
import { HpGauge, useKeys } from '../../components'
import { reveal } from '../../table/focus'
import { StandingsList } from '../../table/StandingsList'

function stateOf(person: Character): string {
  if (!isAble(person)) return person.condition
  return person.acted ? 'has attacked' : person.lostSkill ? 'skill lost' : 'ready'
}

interface CrewProps {
  people: readonly Character[]
  /** Who takes the action on the card, while there is a choice. */
  choice?: { chosen: Character; choose: (personId: string) => void }
}

export function Crew({ people, choice }: CrewProps): ReactElement {
  const step = (by: number) => (): void => {
    const next = choice && people.at((people.indexOf(choice.chosen) + by) % people.length)
    if (next) choice.choose(next.id)
  }
  useKeys(choice ? { w: step(1), 'Shift+w': step(-1) } : {})
  return (
    <StandingsList label="Crew" heads={[choice ? 'Who acts (W)' : 'Who', 'Hit points', { number: 'XP' }, 'State']}>
      {people.map((person) => (
        <tr key={person.id} ref={person === choice?.chosen ? reveal : undefined}>
          <th scope="row" className="clip">
            {choice ? (
              <label className="crew-choice">
                <input
                  type="radio"
                  name="crew"
                  checked={person === choice.chosen}
                  onChange={() => choice.choose(person.id)}
                />
                <span className="clip">{person.name}</span>
              </label>
            ) : (
              person.name
            )}
          </th>
          <td className="nowrap">
            <HpGauge hp={person.hp} maxHp={person.maxHp} width={44} /> {figure(person.hp)}
          </td>
          <td className="number">{figure(person.xp)}</td>
          <td className={`nowrap ${isAble(person) ? 'muted' : 'tone-harm'}`}>{stateOf(person)}</td>
        </tr>
      ))}
    </StandingsList>
  )
}
