import type { ReactElement } from 'react'
import { occupantsOf } from '../../../app/encounter/chase'
import { isAble } from '../../../app/old-school/rules/condition'
import type { Car, Chase } from '../../../app/old-school/schema'
import { count, figure } from '../../../app/words'
import { HpGauge } from '../../components/HpGauge'
import { StandingsTable } from '../../table/StandingsTable'
import { closingInWords, gapInWords, inRoadOrder, plightOf } from './road-words'

function troublesOf(chase: Chase, car: Car): string {
  const down = occupantsOf(chase, car).filter((person) => !isAble(person)).length
  return [
    plightOf(chase, car),
    car.blownTires > 0 && count(car.blownTires, 'blown tire'),
    car.motorDamaged && 'motor damaged',
    down > 0 && `${down} down`,
  ]
    .filter(Boolean)
    .join(', ')
}

export function Standings({ chase }: { chase: Chase }): ReactElement {
  const cars = inRoadOrder(chase)
  return (
    <StandingsTable label="Standings">
      <thead>
        <tr>
          <th>Vehicle</th>
          <th className="number">mph</th>
          <th>Gap, and change a round</th>
          <th>Hit points</th>
          <th>State</th>
        </tr>
      </thead>
      <tbody>
        {cars.map((car, place) => {
          const ahead = cars[place - 1]
          const troubles = troublesOf(chase, car)
          return (
            <tr key={car.id}>
              <th scope="row" className={`clip ${car.side === 'quarry' ? 'tone-route' : ''}`}>
                {car.name}
              </th>
              <td className="number">{figure(car.speed)}</td>
              <td className="nowrap">
                {ahead ? gapInWords(ahead.start - car.start) : 'leads'}{' '}
                <span className="muted">{ahead && closingInWords(car, ahead)}</span>
              </td>
              <td className="nowrap">
                <HpGauge hp={car.hp} maxHp={car.maxHp} width={64} /> {figure(car.hp)}
              </td>
              <td className={troubles ? 'tone-harm' : 'muted'}>
                {troubles || (car.move === 'ready' ? car.side : `${car.side}, moved`)}
              </td>
            </tr>
          )
        })}
      </tbody>
    </StandingsTable>
  )
}
