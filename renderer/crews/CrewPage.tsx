import { X } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { type Crew, crewSchema, ROLES, type Role } from '../../app/campaign/campaign'
import type { Person } from '../../app/encounter/cast'
import { edit } from '../campaign/edit'
import {
  Button,
  DataTable,
  DetailPane,
  LinkButton,
  Menu,
  NotesField,
  optionsOf,
  Section,
  Select,
  useForm,
} from '../components'
import { seatCrew } from '../garage/Seats'
import { Purse } from '../purse/Purse'
import { HealAll } from '../records/HealAll'
import { useRides } from '../records/lookups'
import { PageHead } from '../records/PageHead'
import { PersonCells } from '../records/PersonCells'
import { PersonPicker, VehiclePicker } from '../records/pickers'
import type { RecordActions } from '../records/RecordScreen'
import { RepairsDue } from './RepairsDue'

interface CrewPageProps {
  crew: Crew
  people: Map<string, Person>
  actions: RecordActions
}

export function CrewPage({ crew, people, actions }: CrewPageProps): ReactElement {
  const form = useForm(crew, {
    schema: crewSchema,
    save: (values, typing) => edit({ type: 'patch', list: 'crews', id: crew.id, values, typing }),
  })
  const rides = useRides()
  const [picking, setPicking] = useState<'person' | 'vehicle'>()
  const close = (): void => setPicking(undefined)
  const { members } = form.record
  const present = members.flatMap(({ person: id, role }) => {
    const person = people.get(id)
    return person ? [{ person, role }] : []
  })
  const setMembers = form.field('members').onChange
  const setRole = (id: string, role: Role): void =>
    setMembers(members.map((member) => (member.person === id ? { ...member, role } : member)))
  const hasDriver = present.some(({ role }) => role === 'driver')

  return (
    <DetailPane>
      <PageHead name={form.field('name')} fresh={actions.fresh}>
        <Button variant="primary" disabled={present.length === 0} onClick={() => setPicking('vehicle')}>
          Seat in a vehicle
        </Button>
        <Menu
          label="More"
          items={[
            { label: 'Duplicate', shortcut: 'Mod+D', onSelect: actions.duplicate },
            { label: 'Delete', danger: true, onSelect: actions.remove },
          ]}
        />
      </PageHead>
      <Section
        title="Members"
        action={
          <>
            <HealAll people={present.map(({ person }) => person)} />
            <LinkButton onClick={() => setPicking('person')}>Add a member</LinkButton>
          </>
        }
      >
        {present.length > 0 && (
          <DataTable>
            {present.map(({ person, role }) => (
              <tr key={person.id}>
                <td width={140} height={44}>
                  <Select
                    label={`${person.name}’s role`}
                    hideLabel
                    width={124}
                    value={role}
                    options={optionsOf(ROLES)}
                    onChange={(next) => setRole(person.id, next)}
                  />
                </td>
                <PersonCells person={person} ride={rides.get(person.id)} />
                <td className="muted number spare-cell">
                  <span className="short-cell">{rides.get(person.id)?.name ?? 'On foot'}</span>
                </td>
                <td width={26}>
                  <Button
                    variant="quiet"
                    icon={X}
                    aria-label={`Take ${person.name} out of the crew`}
                    onClick={() => setMembers(members.filter((member) => member.person !== person.id))}
                  />
                </td>
              </tr>
            ))}
          </DataTable>
        )}
        <p className="small muted">
          When the crew is seated, its driver takes the wheel and its gunners man the mounted weapons in order.
        </p>
      </Section>
      <RepairsDue crew={crew} />
      <Purse crew={crew} />
      <Section title="Notes">
        <NotesField label="Notes" hideLabel {...form.field('notes')} />
      </Section>
      {picking === 'person' && (
        <PersonPicker
          title={`Who joins ${crew.name}?`}
          except={members.map(({ person }) => person)}
          onPick={(person) => setMembers([...members, { person, role: hasDriver ? 'passenger' : 'driver' }])}
          onClose={close}
        />
      )}
      {picking === 'vehicle' && (
        <VehiclePicker title={`Seat ${crew.name}`} onPick={(vehicle) => seatCrew(crew, vehicle)} onClose={close} />
      )}
    </DetailPane>
  )
}
