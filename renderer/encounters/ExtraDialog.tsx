import type { ReactElement } from 'react'
import { withExtra } from '../../app/campaign/planning/casting'
import { withFiguresForAll } from '../../app/campaign/planning/gangs'
import { whyNotMaxHp, withHpFollowing } from '../../app/campaign/records'
import { recordOf } from '../../app/campaign/upkeep/wear'
import type { Person, Subject, Vehicle } from '../../app/encounter/cast'
import { isVehicle, occupantsOf, rideOf } from '../../app/encounter/chase'
import { unnumbered } from '../../app/text/words'
import { useForms, useSystem } from '../campaign/store'
import { Dialog, type Form, TextField, useForm } from '../components'
import { Weapons } from '../records/Weapons'
import type { Planning } from './usePlan'

interface ExtraProps<S> {
  subject: S
  /** In a gang, all who are to have the same figures. The subject is the first of them. */
  all?: readonly Subject[]
  planning: Planning
}

/** The figures of a vehicle or person that exists in this encounter only. */
export function ExtraDialog({ onClose, ...props }: ExtraProps<Subject> & { onClose(): void }): ReactElement {
  const { subject, all } = props
  const title = all ? `Every ${unnumbered(subject.name)}` : subject.name
  return (
    <Dialog title={title} size="wide" onClose={onClose} closeVerb="Done">
      {isVehicle(subject) ? (
        <VehicleFigures {...props} subject={subject} />
      ) : (
        <PersonFigures {...props} subject={subject} />
      )}
    </Dialog>
  )
}

function useExtraForm<S extends Subject>({ subject, all, planning }: ExtraProps<S>): Form<S> {
  const system = useSystem()
  const record = recordOf(system, subject)
  return useForm<S>(all ? { ...record, name: unnumbered(record.name) } : record, {
    schema: isVehicle(subject) ? system.schemas.vehicle : system.schemas.person,
    complete: withHpFollowing,
    refusal: whyNotMaxHp,
    save: (values, typing) =>
      planning.change(
        (plan, cast) => (all ? withFiguresForAll(plan, cast, all, values) : withExtra(plan, cast, subject.id, values)),
        undefined,
        typing,
      ),
  })
}

function VehicleFigures(props: ExtraProps<Vehicle>): ReactElement {
  const [forms, form] = [useForms(), useExtraForm(props)]
  const { cast } = props.planning
  const people = occupantsOf(cast, props.subject)
  return (
    <>
      <TextField label="Name" required {...form.field('name')} />
      <forms.VehicleStats form={form} people={people} rulings={cast.rulings} />
      <Weapons form={form} gunners={people} />
    </>
  )
}

function PersonFigures(props: ExtraProps<Person>): ReactElement {
  const [forms, form] = [useForms(), useExtraForm(props)]
  const { cast } = props.planning
  return (
    <>
      <TextField label="Name" required {...form.field('name')} />
      <forms.PersonStats form={form} ride={rideOf(cast, props.subject.id)} rulings={cast.rulings} />
      <Weapons form={form} />
    </>
  )
}
