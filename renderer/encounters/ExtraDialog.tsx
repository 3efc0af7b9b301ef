import type { ReactElement } from 'react'
import { withExtra } from '../../app/campaign/planning/casting'
import { withHpFollowing } from '../../app/campaign/records'
import type { Person, Subject, Vehicle } from '../../app/encounter/cast'
import { isVehicle, occupantsOf, rideOf } from '../../app/encounter/chase'
import { recordOf } from '../../app/encounter/records'
import { useForms, useSystem } from '../campaign/store'
import { Button } from '../components/Button'
import { Dialog } from '../components/Dialog'
import { TextField } from '../components/TextField'
import { type Form, useForm } from '../components/useForm'
import { Weapons } from '../records/Weapons'
import type { Planning } from './usePlan'

interface ExtraProps<S> {
  subject: S
  planning: Planning
}

/** The figures of a vehicle or person that exists in this encounter only. */
export function ExtraDialog({ subject, planning, onClose }: ExtraProps<Subject> & { onClose(): void }): ReactElement {
  return (
    <Dialog title={subject.name} size="wide" onClose={onClose} actions={<Button onClick={onClose}>Done</Button>}>
      {isVehicle(subject) ? (
        <VehicleFigures subject={subject} planning={planning} />
      ) : (
        <PersonFigures subject={subject} planning={planning} />
      )}
    </Dialog>
  )
}

function useExtraForm<S extends Subject>({ subject, planning }: ExtraProps<S>): Form<S> {
  const system = useSystem()
  return useForm<S>(recordOf(system, subject), {
    schema: isVehicle(subject) ? system.schemas.vehicle : system.schemas.person,
    complete: withHpFollowing,
    save: (values, typing) =>
      planning.change((plan, opening) => withExtra(plan, opening, subject.id, values), undefined, typing),
  })
}

function VehicleFigures(props: ExtraProps<Vehicle>): ReactElement {
  const [forms, form] = [useForms(), useExtraForm(props)]
  const { opening } = props.planning
  const people = occupantsOf(opening, props.subject)
  return (
    <>
      <TextField label="Name" required {...form.field('name')} />
      <forms.VehicleStats form={form} people={people} rulings={opening.rulings} />
      <Weapons form={form} gunners={people} />
    </>
  )
}

function PersonFigures(props: ExtraProps<Person>): ReactElement {
  const [forms, form] = [useForms(), useExtraForm(props)]
  const { opening } = props.planning
  return (
    <>
      <TextField label="Name" required {...form.field('name')} />
      <forms.PersonStats form={form} ride={rideOf(opening, props.subject.id)} rulings={opening.rulings} />
      <Weapons form={form} />
    </>
  )
}
