import { type ReactElement, useState } from 'react'
import { memberOf, withStart } from '../../app/campaign/planning/casting'
import { ailmentsOf } from '../../app/campaign/upkeep/wear'
import { findById, occupantsOf, rideOf, type VehicleIn } from '../../app/encounter/chase'
import { dotted, listed } from '../../app/text/words'
import { useSystem } from '../campaign/store'
import { LinkButton } from '../components'
import { type CastProps, CastRow } from './CastRow'
import { GangRow } from './GangRow'
import { MemberMenu, PersonMenu } from './MemberMenu'
import { SeatPicker } from './SeatPicker'

/** One row for each vehicle or gang, then those on foot. */
export function Cast(props: CastProps): ReactElement {
  const { planning, staging } = props
  const { cast, change } = planning
  const onFoot = cast.people.filter(({ id }) => !rideOf(cast, id))
  return (
    <>
      <p className="cast-heads small muted" aria-hidden="true">
        {cast.gangs.length > 0 && <span>Size</span>}
        {staging.Position && <span className="cast-heads-wide">Starts at</span>}
      </p>
      <ul>
        {cast.vehicles.map((vehicle) => {
          const gang = findById(cast.gangs, vehicle.gang)
          if (!gang) return <VehicleRow key={vehicle.id} vehicle={vehicle} {...props} />
          const isFirst = cast.vehicles.find((other) => other.gang === gang.id) === vehicle
          return isFirst && <GangRow key={gang.id} gang={gang} first={vehicle} {...props} />
        })}
        {onFoot.length > 0 && (
          <li className="cast-row cast-seats" aria-label="On foot">
            <span className="name">On foot</span>
            {onFoot.map((person) => (
              <PersonMenu key={person.id} person={person} planning={planning} />
            ))}
          </li>
        )}
      </ul>
      {staging.AllStart && cast.vehicles.length > 1 && (
        <staging.AllStart
          chase={cast}
          onChange={(starts) =>
            change((plan, now) => starts.reduce((rest, [id, values]) => withStart(rest, now, id, values), plan))
          }
        />
      )}
    </>
  )
}

const MOST_NAMED = 8

function VehicleRow({ vehicle, ...props }: CastProps & { vehicle: VehicleIn }): ReactElement {
  const { planning } = props
  const { plan, cast, change } = planning
  const [seating, setSeating] = useState(false)
  const ailments = ailmentsOf(useSystem(), vehicle)
  const { extra, copy } = memberOf(plan, cast, vehicle.id)
  const aboard = occupantsOf(cast, vehicle)
  const names = aboard.map(({ name }) => name)
  const [showsAll, setShowsAll] = useState(false)
  const folds = aboard.length > MOST_NAMED
  const hurt = aboard.filter(({ hp, maxHp, condition }) => hp < maxHp || condition !== 'ok').length
  return (
    <CastRow
      {...props}
      name={vehicle.name}
      vehicle={vehicle}
      line={names.length > 2 ? `${names[0]} and ${names.length - 1} more` : listed(names)}
      caution={dotted(
        vehicle.driver === null && 'No driver',
        ...ailments.map(({ text }) => text),
        hurt > 0 && `${hurt} hurt`,
        aboard.length > vehicle.seats && 'More aboard than seats',
      )}
      menu={
        <MemberMenu
          subject={vehicle}
          planning={planning}
          items={[{ label: 'Seat someone…', onSelect: () => setSeating(true) }]}
        />
      }
      dialog={seating && <SeatPicker vehicle={vehicle} planning={planning} onClose={() => setSeating(false)} />}
      onStart={(values) => change((now, everyone) => withStart(now, everyone, vehicle.id, values))}
    >
      <div className="cast-seats">
        {(folds && !showsAll ? aboard.slice(0, MOST_NAMED / 2) : aboard).map((person) => (
          <PersonMenu key={person.id} person={person} planning={planning} />
        ))}
        {folds && (
          <LinkButton aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer' : `and ${aboard.length - MOST_NAMED / 2} more`}
          </LinkButton>
        )}
        <LinkButton onClick={() => setSeating(true)}>Seat someone</LinkButton>
      </div>
      <p className="small muted">{extra ? 'Not in the garage' : dotted(copy && 'A copy', vehicle.description)}</p>
    </CastRow>
  )
}
