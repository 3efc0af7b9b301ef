import { isAble } from '../../../app/encounter/cast'
import { gapInWords } from '../../../app/text/words'
import './Standings.css'
import { Fragment, type ReactElement } from 'react'
import { occupantsOf, vehicleOf } from '../../../app/encounter/chase'
import { changeInWords, membersOf, plightOf } from '../../../app/old-school/close-up/members'
import { NO_ATTENTION } from '../../../app/old-school/route/attention'
import type { Car, Chase, Person } from '../../../app/old-school/schema'
import { count, figure } from '../../../app/text/words'
import { HpGauge } from '../../components'
import { tallied } from '../../table/AccountView'
import { StandingsList } from '../../table/StandingsList'

function troublesOf(chase: Chase, car: Car): string {
  const tires = car.blownTires > 0 && count(car.blownTires, 'blown tire')
  return [plightOf(chase, car), tires, car.motorDamaged && 'motor damaged'].filter(Boolean).join(', ')
}

const MOST_NAMED = 4

function Crew({ people }: { people: Person[] }): ReactElement {
  const named = people.length > MOST_NAMED ? MOST_NAMED / 2 : MOST_NAMED
  const others = people.slice(named)
  const down = tallied(others.filter((person) => !isAble(person)).map(({ condition }) => condition))
  return (
    <p className="standings-crew small muted">
      {people.slice(0, named).map((person) => (
        <span key={person.id} className={`clip ${isAble(person) ? '' : 'tone-harm'}`}>
          {person.name} <b>{isAble(person) ? `${figure(person.hp)} hp` : person.condition}</b>
        </span>
      ))}
      {others.length > 0 && <span className="nowrap">{`and ${others.length} more${down && `: ${down}`}`}</span>}
    </p>
  )
}

const HEADS = ['Vehicle', { number: 'mph' }, 'Gap, and its change this round', 'Hit points', 'State']

export function Standings({ chase }: { chase: Chase }): ReactElement {
  const members = membersOf(chase, NO_ATTENTION).sort((one, other) => other.gap - one.gap)
  const players = members.find(({ isPlayers }) => isPlayers)
  return (
    <StandingsList label="Standings" heads={HEADS}>
      {members.map((member) => {
        const car = vehicleOf(chase, member.id)
        const troubles = troublesOf(chase, car)
        return (
          <Fragment key={car.id}>
            <tr className="standings-car">
              <th scope="row" className={`clip ${car.side === 'quarry' ? 'tone-route' : ''}`}>
                {car.name}
              </th>
              <td className="number">{figure(car.speed)}</td>
              <td className="nowrap">
                {member !== players && gapInWords(member.gap * (players?.direction ?? 1))}{' '}
                <span className="muted">{member !== players && changeInWords(member)}</span>
              </td>
              <td className="nowrap">
                <HpGauge hp={car.hp} maxHp={car.maxHp} width={64} /> {figure(car.hp)}
              </td>
              <td className={troubles ? 'tone-harm' : 'muted'}>
                {troubles || (car.move === 'ready' ? car.side : `${car.side}, moved`)}
              </td>
            </tr>
            <tr className="standings-aboard">
              <td colSpan={5}>
                <Crew people={occupantsOf(chase, car)} />
              </td>
            </tr>
          </Fragment>
        )
      })}
    </StandingsList>
  )
}
