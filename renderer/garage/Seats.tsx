import { Ellipsis } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import type { Crew } from '../../app/campaign/campaign'
import { undeleted } from '../../app/campaign/records'
import { driverFor } from '../../app/campaign/seating'
import type { Person, Vehicle } from '../../app/encounter/cast'
import { seatName } from '../../app/encounter/seats'
import { LIMITS } from '../../app/input/limits'
import { count } from '../../app/text/words'
import { edit } from '../campaign/edit'
import { currentView, useCampaign } from '../campaign/store'
import { DataTable, type Form, LinkButton, Menu, type MenuItem, Picker, Section } from '../components'
import { HealAll } from '../records/HealAll'
import { byName } from '../records/listing'
import { PersonCells } from '../records/PersonCells'
import { PersonPicker } from '../records/pickers'
import './Garage.css'

type Seat = 'driver' | 'passenger'

function movesFor(vehicle: Vehicle, { id: person, name }: Person): (MenuItem | false)[] {
  const as = vehicle.driver === person ? 'driver' : 'passenger'
  const seat = { type: 'seat', person, vehicle: vehicle.id } as const
  return [
    as === 'driver'
      ? { label: 'Ride as a passenger', onSelect: () => edit({ ...seat, as: 'passenger' }) }
      : { label: 'Take the wheel', onSelect: () => edit({ ...seat, as: 'driver' }) },
    ...vehicle.weapons.map(
      ({ id: weapon, name, gunner }) =>
        gunner !== person && { label: `Man the ${name}`, onSelect: () => edit({ ...seat, as, weapon }) },
    ),
    {
      label: 'Get out',
      separated: true,
      onSelect: () => edit({ ...seat, vehicle: null }, `${name} has left ${vehicle.name}`),
    },
  ]
}

function SeatCell({ vehicle, seat }: { vehicle: Vehicle; seat: number }): ReactElement {
  return (
    <td className="muted seat">
      <b>{seat + 1}</b> {seatName(vehicle, seat)}
    </td>
  )
}

export function Seats({ form, people }: { form: Form<Vehicle>; people: Person[] }): ReactElement {
  const vehicle = form.record
  const crews = undeleted(useCampaign((campaign) => campaign.crews))
  const [picking, setPicking] = useState<Seat | 'crew'>()
  const close = (): void => setPicking(undefined)
  const driven = people.some(({ id }) => id === vehicle.driver)
  const taken = people.length + (driven ? 0 : 1)
  const free = vehicle.seats - taken

  return (
    <Section
      title="Seats and crew"
      action={
        <>
          <HealAll people={people} />
          <LinkButton onClick={() => setPicking('crew')}>Seat a crew</LinkButton>
          <LinkButton
            disabled={vehicle.seats >= LIMITS.occupants}
            onClick={() => form.change({ seats: vehicle.seats + 1 })}
          >
            Add a seat
          </LinkButton>
        </>
      }
    >
      <DataTable className="seats">
        {!driven && (
          <tr>
            <SeatCell vehicle={vehicle} seat={0} />
            <td colSpan={4}>
              <LinkButton onClick={() => setPicking('driver')}>Seat a driver</LinkButton>
            </td>
          </tr>
        )}
        {people.map((person, index) => (
          <tr key={person.id}>
            <SeatCell vehicle={vehicle} seat={driven ? index : index + 1} />
            <PersonCells person={person} ride={vehicle} />
            <td className="seat-menu">
              <Menu
                variant="quiet"
                icon={Ellipsis}
                aria-label={`Move ${person.name}`}
                items={movesFor(vehicle, person)}
              />
            </td>
          </tr>
        ))}
        {free > 0 && (
          <tr>
            <SeatCell vehicle={vehicle} seat={taken} />
            <td>
              <LinkButton onClick={() => setPicking('passenger')}>Seat someone</LinkButton>
            </td>
            <td colSpan={3} className="muted number">
              {free > 1 && `${count(free, 'seat')} free`}
            </td>
          </tr>
        )}
      </DataTable>
      {people.length > vehicle.seats && (
        <p className="small tone-spin">
          {count(people.length, 'person', 'people')} in {count(vehicle.seats, 'seat')}: someone is hanging on.
        </p>
      )}
      {picking === 'crew' ? (
        <Picker
          title={`Seat a crew in ${vehicle.name}`}
          items={crews.sort(byName)}
          detail={({ members }) => count(members.length, 'person', 'people')}
          empty="There are no crews yet. Make one on the Crews screen."
          onPick={(crew) => seatCrew(crew, vehicle)}
          onClose={close}
        />
      ) : (
        picking && (
          <PersonPicker
            title={picking === 'driver' ? `Who drives ${vehicle.name}?` : `Who rides in ${vehicle.name}?`}
            except={picking === 'driver' ? [] : people.map(({ id }) => id)}
            onPick={(person) => edit({ type: 'seat', person, vehicle: vehicle.id, as: picking })}
            onClose={close}
          />
        )
      )}
    </Section>
  )
}

export function seatCrew(crew: Crew, vehicle: Vehicle): Promise<boolean> {
  const lack = driverFor(currentView().campaign, crew) ? '' : '. Nobody is at the wheel: the crew has no living driver.'
  return edit({ type: 'seatCrew', crew: crew.id, vehicle: vehicle.id }, `Seated ${crew.name} in ${vehicle.name}${lack}`)
}
