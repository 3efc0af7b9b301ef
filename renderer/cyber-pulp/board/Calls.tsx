import type { ReactElement } from 'react'
import { CONDITIONS, LEAST_HP } from '../../../app/cyber-pulp/rules/condition'
import { type Character, type Chase, type Ride, STATUSES } from '../../../app/cyber-pulp/schema'
import { Checkbox, fieldsOf, NumberField, optionsOf, Section, Select } from '../../components'
import { conditionOptions } from '../../encounters/staging'
import { CallButton, HarmOrHeal, useSetting } from '../../table/calls/controls'
import { useTable } from '../../table/context'

export function VehicleCalls({ vehicle: ride }: { vehicle: Ride }): ReactElement {
  const form = useSetting(ride)
  const vehicle = ride.id
  return (
    <Section title={ride.name}>
      <div className="fields calls-row">
        <CallButton command={{ do: 'crash', vehicle }}>Crash it</CallButton>
        <CallButton command={{ do: 'stop', vehicle }}>Stop it</CallButton>
        <CallButton command={{ do: 'start', vehicle }}>Start it</CallButton>
        {ride.cannonFiredIn !== null && (
          <CallButton command={{ do: 'set', subject: vehicle, values: { cannonFiredIn: null } }}>
            Load the cannon
          </CallButton>
        )}
        <Select label="Or, with no roll" width={120} options={optionsOf(STATUSES)} {...form.field('status')} />
      </div>
    </Section>
  )
}

export function PersonCalls({ person }: { person: Character }): ReactElement {
  const form = useSetting(person)
  return (
    <Section title={person.name}>
      <HarmOrHeal target={person.id} />
      <div className="fields calls-row">
        <NumberField label="Hit points" takesChanges unit={`of ${person.maxHp}`} {...form.field('hp')} />
        <Select
          label="Condition"
          width={136}
          value={person.condition}
          options={conditionOptions(CONDITIONS)}
          onChange={(condition) => form.change({ condition, hp: Math.max(person.hp, LEAST_HP[condition]) })}
        />
        <Checkbox label="Hit in the saddle: skill 0" {...form.flag('lostSkill')} />
      </div>
    </Section>
  )
}

export function ChaseCalls({ chase }: { chase: Chase }): ReactElement {
  const { attempt } = useTable()
  const { flag } = fieldsOf(chase, (values) => attempt({ do: 'set', values }))
  return (
    <Section title="The chase">
      <Checkbox label="The pursuers’ block is spent" {...flag('blockSpent')} />
      <Checkbox label="A shot has been fired this round" {...flag('gunfire')} />
      <div className="row">
        <CallButton command={{ do: 'rollInitiative' }}>Roll initiative{chase.order.length > 0 && ' again'}</CallButton>
      </div>
    </Section>
  )
}
