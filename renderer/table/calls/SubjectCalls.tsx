import type { ReactElement } from 'react'
import { type Character, type Ride, SIDES } from '../../../app/encounter/cast'
import { occupantsOf, rideOf } from '../../../app/encounter/chase'
import { effectSchema, formatEffect } from '../../../app/encounter/effects'
import { sideOf } from '../../../app/encounter/sides'
import { shotsLeft } from '../../../app/encounter/weapons'
import { useForms } from '../../campaign/store'
import {
  Button,
  Checkbox,
  NumberField,
  optionsNamed,
  optionsOf,
  Section,
  Select,
  TextField,
  useValues,
} from '../../components'
import { useTable } from '../context'
import { EffectFields } from '../StuntFields'
import { CallButton, useSetting } from './controls'

export function CommonVehicleCalls({ vehicle }: { vehicle: Ride }): ReactElement {
  const { chase, attempt } = useTable()
  const forms = useForms()
  const form = useSetting(vehicle)
  const people = occupantsOf(chase, vehicle)
  const drivers = [...(vehicle.driver ? [] : [{ value: '', label: 'Nobody' }]), ...optionsNamed(people)]
  return (
    <>
      <Section title="In the chase">
        <div className="fields calls-row">
          <Select label="Side" width={110} options={optionsOf(SIDES)} {...form.field('side')} />
          <Select
            label="Driver"
            width={160}
            value={vehicle.driver ?? ''}
            options={drivers}
            onChange={(person) => attempt({ do: 'seat', person, vehicle: vehicle.id, as: 'driver' })}
          />
          <Place actor={vehicle.id} />
          <Checkbox label="Secret" {...form.flag('secret')} />
          <Remove subject={vehicle} />
        </div>
        <Ammunition subject={vehicle} />
      </Section>
      <EffectCalls subject={vehicle} />
      <Section title="Stats">
        <forms.VehicleStats form={form} people={people} rulings={chase.rulings} />
      </Section>
    </>
  )
}

export function CommonPersonCalls({ person }: { person: Character }): ReactElement {
  const { chase, attempt } = useTable()
  const forms = useForms()
  const form = useSetting(person)
  const ride = rideOf(chase, person.id)
  const rides = [{ value: '', label: 'On foot' }, ...optionsNamed(chase.vehicles)]
  const seat = (vehicle: string, as: 'driver' | 'passenger'): unknown =>
    attempt({ do: 'seat', person: person.id, as, ...(vehicle && { vehicle }) })
  return (
    <>
      <Section title="In the chase">
        <div className="fields calls-row">
          <Select
            label="Aboard"
            width={160}
            value={ride?.id ?? ''}
            options={rides}
            onChange={(vehicle) => seat(vehicle, 'passenger')}
          />
          {ride && (
            <Checkbox
              label="At the wheel"
              checked={ride.driver === person.id}
              onChange={(drives) => seat(ride.id, drives ? 'driver' : 'passenger')}
            />
          )}
          <Select
            label="Side"
            width={110}
            options={optionsOf(SIDES)}
            value={sideOf(chase, person)}
            onChange={(side) => form.change({ side })}
          />
          <Place actor={person.id} />
          <Remove subject={person} />
        </div>
        <Ammunition subject={person} />
      </Section>
      <EffectCalls subject={person} />
      <Section title="Stats">
        <forms.PersonStats form={form} ride={ride} rulings={chase.rulings} />
      </Section>
    </>
  )
}

function Place({ actor }: { actor: string }): ReactElement | null {
  const { chase, attempt } = useTable()
  const place = chase.order.findIndex(({ id }) => id === actor) + 1
  if (place === 0) return null
  return (
    <NumberField
      label="Place in order"
      width={92}
      min={1}
      max={chase.order.length}
      value={place}
      onCommit={(to) => to !== place && attempt({ do: 'reorder', actor, place: to })}
    />
  )
}

function Remove({ subject }: { subject: Ride | Character }): ReactElement {
  const { attempt } = useTable()
  return (
    <Button className="push" onClick={() => attempt({ do: 'remove', subject: subject.id })}>
      Take out
    </Button>
  )
}

function Ammunition({ subject }: { subject: Ride | Character }): ReactElement {
  const { attempt } = useTable()
  const setFired = (slot: number, fired: number): unknown =>
    attempt({
      do: 'set',
      subject: subject.id,
      values: { weapons: subject.weapons.map((weapon, at) => (at === slot ? { ...weapon, fired } : weapon)) },
    })
  return (
    <div className="fields">
      {[...subject.weapons.entries()].map(([slot, weapon]) => {
        const { name, shots } = weapon
        if (shots === null) return null
        return (
          <NumberField
            key={slot}
            label={`${name}: shots`}
            unit={`of ${shots}`}
            width={160}
            min={0}
            max={shots}
            value={shotsLeft(weapon)}
            onCommit={(left) => setFired(slot, shots - left)}
          />
        )
      })}
    </div>
  )
}

const USUAL = effectSchema.parse({ name: 'Blinded', rounds: 2, modifier: -4 })

/** Gives a lasting effect, or ends one early. */
function EffectCalls({ subject: { id: target, effects } }: { subject: Ride | Character }): ReactElement {
  const { values: effect, change, field } = useValues(USUAL)
  return (
    <Section title="Lasting effects">
      {effects.map((borne) => (
        <p key={borne.name} className="row">
          {formatEffect(borne)} <CallButton command={{ do: 'relieve', target, name: borne.name }}>End it</CallButton>
        </p>
      ))}
      <div className="fields calls-row">
        <TextField label="Effect" required width={160} {...field('name')} />
        <EffectFields value={effect} onChange={change} />
        <CallButton command={{ do: 'afflict', target, effect }}>Give it</CallButton>
      </div>
    </Section>
  )
}
