import { Ellipsis } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { memberOf, withCopies, withoutMember, withSeat, withStart } from '../../app/campaign/planning/casting'
import { ailmentsOf } from '../../app/campaign/upkeep/wear'
import { type Person, SIDES, type Subject, type Vehicle } from '../../app/encounter/cast'
import { isVehicle, occupantsOf, rideOf } from '../../app/encounter/chase'
import { dotted, figure } from '../../app/text/words'
import { useSystem } from '../campaign/store'
import { Button } from '../components/Button'
import { Checkbox } from '../components/Checkbox'
import { Menu, type MenuItem } from '../components/Menu'
import { Picker } from '../components/Picker'
import { optionsOf, Select } from '../components/Select'
import { Silhouette } from '../components/Silhouette'
import type { Values } from '../components/useForm'
import { go } from '../frame/route'
import { ExtraDialog } from './ExtraDialog'
import { SeatPicker } from './SeatPicker'
import type { Staging } from './staging'
import type { Planning } from './usePlan'

interface CastProps {
  planning: Planning
  staging: Staging
}

/** Each vehicle with how it starts and who is aboard, then those on foot. */
export function Cast({ planning, staging }: CastProps): ReactElement {
  const { opening } = planning
  const onFoot = opening.people.filter(({ id }) => !rideOf(opening, id))
  return (
    <ul>
      {opening.vehicles.map((vehicle) => (
        <VehicleRow key={vehicle.id} vehicle={vehicle} planning={planning} staging={staging} />
      ))}
      {onFoot.length > 0 && (
        <li className="cast-row" aria-label="On foot">
          <span className="name">On foot</span>
          <div className="cast-seats">
            {onFoot.map((person) => (
              <PersonMenu key={person.id} person={person} planning={planning} />
            ))}
          </div>
        </li>
      )}
    </ul>
  )
}

const MOST_NAMED = 8

function VehicleRow({ vehicle, planning, staging }: CastProps & { vehicle: Vehicle }): ReactElement {
  const { plan, opening, change } = planning
  const [seating, setSeating] = useState(false)
  const ailments = ailmentsOf(useSystem(), vehicle)
  const { extra, copy } = memberOf(plan, opening, vehicle.id)
  const aboard = occupantsOf(opening, vehicle)
  const [showsAll, setShowsAll] = useState(false)
  const folds = aboard.length > MOST_NAMED
  const set = (values: Values): unknown => change((now, cast) => withStart(now, cast, vehicle.id, values))
  return (
    <li className="cast-row" aria-label={vehicle.name}>
      <Silhouette name={vehicle.silhouette} tint={vehicle.side === 'quarry' ? 'route' : 'plain'} />
      <div className="cast-who">
        <p className="clip">
          <span className="name">{vehicle.name}</span>{' '}
          <span className="small muted">
            {extra ? 'Not in the garage' : dotted(copy && 'A copy', vehicle.description)}
          </span>{' '}
          {ailments[0] && (
            <b className={`small tone-${ailments[0].tone}`}>{dotted(...ailments.map(({ text }) => text))}</b>
          )}
        </p>
        <div className="cast-seats">
          {vehicle.driver === null && <b className="small tone-harm">No driver</b>}
          {(folds && !showsAll ? aboard.slice(0, MOST_NAMED / 2) : aboard).map((person) => (
            <PersonMenu key={person.id} person={person} planning={planning} />
          ))}
          {folds && (
            <Button variant="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? 'Show fewer' : `and ${aboard.length - MOST_NAMED / 2} more`}
            </Button>
          )}
          {aboard.length > vehicle.seats && <b className="small tone-spin">More aboard than seats</b>}
          <Button variant="link" onClick={() => setSeating(true)}>
            Seat someone
          </Button>
        </div>
      </div>
      <div className="cast-start">
        <Select
          label="Side"
          width={108}
          options={optionsOf(SIDES)}
          value={vehicle.side}
          onChange={(side) => set({ side })}
        />
        <staging.Start vehicle={vehicle} onChange={set} />
        <Checkbox label="Secret" checked={vehicle.secret} onChange={(secret) => set({ secret })} />
        <MemberMenu subject={vehicle} planning={planning} items={[]} />
      </div>
      {seating && <SeatPicker vehicle={vehicle} planning={planning} onClose={() => setSeating(false)} />}
    </li>
  )
}

function PersonMenu({ person, planning }: { person: Person; planning: Planning }): ReactElement {
  const { opening, change } = planning
  const [moving, setMoving] = useState(false)
  const [ailment] = ailmentsOf(useSystem(), person)
  const ride = rideOf(opening, person.id)
  const hurt = person.hp < person.maxHp && `${figure(person.hp)}/${figure(person.maxHp)} hp`
  const drives = ride?.driver === person.id
  const others = opening.vehicles.filter((vehicle) => vehicle !== ride)
  const seat = (vehicle: Vehicle | null, atWheel: boolean): unknown =>
    change((now, cast) =>
      withSeat(now, cast, person.id, vehicle && { vehicle: vehicle.id, as: atWheel ? 'driver' : 'passenger' }),
    )
  return (
    <>
      <MemberMenu
        subject={person}
        planning={planning}
        label={dotted(drives ? `${person.name} drives` : person.name, person.condition === 'ok' ? hurt : ailment?.text)}
        items={[
          ride && { label: drives ? 'Give up the wheel' : 'Take the wheel', onSelect: () => seat(ride, !drives) },
          ride && { label: 'Start on foot', onSelect: () => seat(null, false) },
          others.length > 0 && { label: 'Move to a vehicle…', onSelect: () => setMoving(true) },
        ]}
      />
      {moving && (
        <Picker
          title={`Move ${person.name} to`}
          items={others}
          picture={({ silhouette }) => <Silhouette name={silhouette} width={48} />}
          onPick={(vehicle) => seat(vehicle, vehicle.driver === null)}
          onClose={() => setMoving(false)}
        />
      )}
    </>
  )
}

interface MemberMenuProps {
  subject: Subject
  planning: Planning
  label?: string
  items: (MenuItem | false | undefined)[]
}

function MemberMenu({ subject, planning, label, items }: MemberMenuProps): ReactElement {
  const { plan, opening, change } = planning
  const { id, name } = subject
  const { extra, copy } = memberOf(plan, opening, id)
  const [editing, setEditing] = useState(false)
  const [screen, title] = isVehicle(subject) ? (['garage', 'the garage'] as const) : (['people', 'People'] as const)
  const look = label ? { label } : { icon: Ellipsis, 'aria-label': `More for ${name}` }
  return (
    <>
      <Menu
        {...look}
        variant={label ? 'filled' : 'quiet'}
        items={[
          ...items,
          extra
            ? { label: 'Change name and figures…', separated: items.some(Boolean), onSelect: () => setEditing(true) }
            : { label: `Open in ${title}`, separated: items.some(Boolean), onSelect: () => go(screen, { id }) },
          !extra && {
            label: copy ? 'Use the original' : 'Use a copy',
            onSelect: () => change((now, cast) => withCopies(now, cast, [id], !copy)),
          },
          {
            label: 'Take out of the cast',
            danger: true,
            onSelect: () => change((now, cast) => withoutMember(now, cast, id), `Took ${name} out of the cast`),
          },
        ]}
      />
      {editing && <ExtraDialog subject={subject} planning={planning} onClose={() => setEditing(false)} />}
    </>
  )
}
