import { Ellipsis } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { memberOf, withCopies, withoutMember, withSeat } from '../../app/campaign/planning/casting'
import { ailmentsOf } from '../../app/campaign/upkeep/wear'
import type { Person, Subject, Vehicle } from '../../app/encounter/cast'
import { isVehicle, rideOf } from '../../app/encounter/chase'
import { dotted, figure } from '../../app/text/words'
import { useSystem } from '../campaign/store'
import { Menu, type MenuItem, Picker, Silhouette } from '../components'
import { go } from '../frame/route'
import { ExtraDialog } from './ExtraDialog'
import type { Planning } from './usePlan'

export function PersonMenu({ person, planning }: { person: Person; planning: Planning }): ReactElement {
  const { cast: everyone, change } = planning
  const [moving, setMoving] = useState(false)
  const [ailment] = ailmentsOf(useSystem(), person)
  const ride = rideOf(everyone, person.id)
  const hurt = person.hp < person.maxHp && `${figure(person.hp)}/${figure(person.maxHp)} hp`
  const drives = ride?.driver === person.id
  const others = everyone.vehicles.filter((vehicle) => vehicle !== ride)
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

export function MemberMenu({ subject, planning, label, items }: MemberMenuProps): ReactElement {
  const { plan, cast: everyone, change } = planning
  const { id, name } = subject
  const { extra, copy } = memberOf(plan, everyone, id)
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
