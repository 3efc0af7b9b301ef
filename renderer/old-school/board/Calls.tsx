import { type ReactElement, useState } from 'react'
import { speedLimit } from '../../../app/old-school/rules/speed'
import type { Car, Chase, Person } from '../../../app/old-school/schema'
import { Button, Checkbox, NumberField, Section } from '../../components'
import { CallButton, HarmOrHeal, useSetting } from '../../table/calls/controls'
import { useTable } from '../../table/context'
import { RouteDialog } from '../route-editor/RouteDialog'

export function VehicleCalls({ vehicle: car }: { vehicle: Car }): ReactElement {
  const form = useSetting(car)
  const vehicle = car.id
  return (
    <Section title={car.name}>
      <HarmOrHeal target={car.id} mayCrash />
      <div className="fields calls-row">
        <NumberField label="Hit points" takesChanges unit={`of ${car.maxHp}`} {...form.field('hp')} />
        <NumberField label="Speed" unit="mph" max={speedLimit(car)} {...form.field('speed')} />
        <NumberField label="Position" unit="ft" {...form.field('position')} />
        {car.tires !== 'none' && <NumberField label="Blown tires" {...form.field('blownTires')} />}
        <Checkbox label="Motor damaged" {...form.flag('motorDamaged')} />
      </div>
      <div className="row">
        <CallButton command={{ do: 'rollOver', vehicle }}>Roll it over</CallButton>
        <CallButton command={{ do: 'wreck', vehicle }}>Wreck it</CallButton>
        <CallButton command={{ do: 'right', vehicle }}>Right it</CallButton>
        <Checkbox
          label="Has used its move"
          checked={car.move !== 'ready'}
          onChange={(used) => form.change({ move: used ? 'made' : 'ready', origin: car.position })}
        />
      </div>
    </Section>
  )
}

export function PersonCalls({ person }: { person: Person }): ReactElement {
  const { attempt } = useTable()
  const form = useSetting(person)
  const revived = { condition: 'ok', hp: Math.max(0, person.hp) }
  return (
    <Section title={`${person.name}${person.condition === 'ok' ? '' : `, ${person.condition}`}`}>
      <HarmOrHeal target={person.id} />
      <div className="fields calls-row">
        <NumberField label="Hit points" takesChanges unit={`of ${person.maxHp}`} {...form.field('hp')} />
        <CallButton command={{ do: 'treat', person: person.id }}>Treat</CallButton>
        <Checkbox
          label="Dead"
          checked={person.condition === 'dead'}
          onChange={(dead) =>
            attempt({ do: 'set', subject: person.id, values: dead ? { condition: 'dead' } : revived })
          }
        />
      </div>
    </Section>
  )
}

export function ChaseCalls({ chase }: { chase: Chase }): ReactElement {
  const [editing, setEditing] = useState(false)
  return (
    <Section title="The road">
      <div className="row">
        <Button onClick={() => setEditing(true)}>Change the route…</Button>
        <CallButton command={{ do: 'rollInitiative' }}>Roll initiative</CallButton>
        <CallButton command={{ do: 'passHour' }}>Let an hour pass</CallButton>
      </div>
      {editing && <RouteDialog chase={chase} onClose={() => setEditing(false)} />}
    </Section>
  )
}
