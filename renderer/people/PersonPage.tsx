import { type ReactElement, useState } from 'react'
import { undeleted } from '../../app/campaign/records'
import type { Person, Vehicle } from '../../app/encounter/cast'
import { edit } from '../campaign/edit'
import { useCampaign, useForms } from '../campaign/store'
import { Checkbox, DetailPane, LinkButton, NameLink, NotesField, Section, SidePane, Silhouette } from '../components'
import { go } from '../frame/route'
import { ServiceRecord } from '../history/ServiceRecord'
import { ConditionFields } from '../records/ConditionFields'
import { showRecord } from '../records/kinds'
import { VehiclePicker } from '../records/pickers'
import { RecordHead, useRecordForm } from '../records/RecordHead'
import type { RecordActions } from '../records/RecordScreen'
import { Tags } from '../records/Tags'
import { Weapons } from '../records/Weapons'

interface PersonPageProps {
  person: Person
  ride: Vehicle | undefined
  actions: RecordActions
}

export function PersonPage({ person, ride, actions }: PersonPageProps): ReactElement {
  const form = useRecordForm(person)
  const forms = useForms()
  const rulings = useCampaign((campaign) => campaign.rulings)
  const people = useCampaign((campaign) => campaign.people)
  return (
    <>
      <DetailPane>
        <RecordHead form={form} actions={actions} />
        <Section title="Stats" action={<Checkbox label="Player" {...form.flag('player')} />}>
          <forms.PersonStats form={form} ride={ride} rulings={rulings} />
        </Section>
        <Weapons form={form} />
        <ServiceRecord record={person} />
        <ConditionFields form={form} />
        <Tags tags={form.record.tags} others={people} onChange={form.field('tags').onChange} />
      </DetailPane>
      <SidePane label="Ride, crews and notes">
        <Ride person={person} ride={ride} />
        <Memberships person={person} />
        <Section title="Notes">
          <NotesField label="Notes" hideLabel {...form.field('notes')} />
        </Section>
      </SidePane>
    </>
  )
}

function Ride({ person, ride }: Omit<PersonPageProps, 'actions'>): ReactElement {
  const [picking, setPicking] = useState(false)
  const seat = { type: 'seat', person: person.id } as const
  return (
    <Section
      title="Ride"
      action={
        <>
          {ride && (
            <LinkButton onClick={() => edit({ ...seat, vehicle: null }, `${person.name} has left ${ride.name}`)}>
              Get out
            </LinkButton>
          )}
          <LinkButton onClick={() => setPicking(true)}>{ride ? 'Change vehicle' : 'Take a seat'}</LinkButton>
        </>
      }
    >
      {ride ? (
        <div className="row">
          <Silhouette name={ride.silhouette} tint="route" width={96} />
          <div>
            <NameLink className="name" onClick={() => showRecord(ride)}>
              {ride.name}
            </NameLink>
            <p className="small muted">{ride.driver === person.id ? 'At the wheel' : 'As a passenger'}</p>
          </div>
        </div>
      ) : (
        <p className="small muted">On foot.</p>
      )}
      {picking && (
        <VehiclePicker
          title={`Seat ${person.name}`}
          onPick={({ id, driver }) =>
            edit({
              ...seat,
              vehicle: id,
              as: (driver && driver !== person.id) || person.condition === 'dead' ? 'passenger' : 'driver',
            })
          }
          onClose={() => setPicking(false)}
        />
      )}
    </Section>
  )
}

function Memberships({ person }: { person: Person }): ReactElement {
  const places = undeleted(useCampaign((campaign) => campaign.crews)).flatMap((crew) =>
    crew.members.filter((member) => member.person === person.id).map(({ role }) => ({ crew, role })),
  )
  return (
    <Section title="Crews">
      {places.length === 0 && <p className="small muted">In no crew.</p>}
      {places.map(({ crew, role }) => (
        <p key={crew.id}>
          <NameLink onClick={() => go('crews', { id: crew.id })}>{crew.name}</NameLink>
          <span className="muted">, as {role}</span>
        </p>
      ))}
    </Section>
  )
}
