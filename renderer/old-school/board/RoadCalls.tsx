import { Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { RATINGS } from '../../../app/old-school/rulings'
import { type Chase, type Obstacle, obstacleSchema, TERRAINS } from '../../../app/old-school/schema'
import { Button } from '../../components/Button'
import { Checkbox } from '../../components/Checkbox'
import { NumberField } from '../../components/NumberField'
import { Section } from '../../components/Section'
import { optionsOf, Select } from '../../components/Select'
import { TextField } from '../../components/TextField'
import { useForm } from '../../components/useForm'
import { CallButton } from '../../table/calls/CallButton'
import { useTable } from '../../table/context'

const NEW_OBSTACLE_FEET_AHEAD = 300

export function RoadCalls({ chase }: { chase: Chase }): ReactElement {
  const { attempt } = useTable()
  const set = (values: object): unknown => attempt({ do: 'set', values })
  function addObstacle(): void {
    const position = Math.max(0, ...chase.vehicles.map((car) => car.position)) + NEW_OBSTACLE_FEET_AHEAD
    void attempt({ do: 'placeObstacle', obstacle: { id: crypto.randomUUID(), name: 'Obstacle', position } })
  }
  return (
    <>
      <Section title="The road">
        <div className="fields calls-row">
          <NumberField
            label="Drive checks"
            width={92}
            min={-100}
            max={100}
            value={chase.road}
            onCommit={(road) => set({ road })}
          />
          <Select
            label="Ground"
            width={130}
            value={chase.terrain}
            options={optionsOf(TERRAINS)}
            onChange={(terrain) => set({ terrain })}
          />
          <CallButton command={{ do: 'rollInitiative' }}>Roll initiative</CallButton>
          <CallButton command={{ do: 'passHour' }}>Let an hour pass</CallButton>
        </div>
      </Section>
      <Section title="Obstacles">
        {chase.obstacles.map((obstacle) => (
          <ObstacleRow key={obstacle.id} obstacle={obstacle} />
        ))}
        <div className="row">
          <Button onClick={addObstacle}>Place one ahead of the leader</Button>
        </div>
      </Section>
    </>
  )
}

function ObstacleRow({ obstacle }: { obstacle: Obstacle }): ReactElement {
  const { attempt } = useTable()
  const form = useForm(obstacle, {
    schema: obstacleSchema,
    save: (values) => attempt({ do: 'placeObstacle', obstacle: { ...obstacle, ...values } }),
  })
  return (
    <div className="fields calls-row">
      <TextField label="Name" width="grow" saveAsTyped={false} {...form.field('name')} />
      <NumberField label="Position" unit="ft" {...form.field('position')} />
      <Select label="Armor" width={96} options={optionsOf(RATINGS)} {...form.field('armor')} />
      <NumberField label="Check" width={52} {...form.field('modifier')} />
      <NumberField label="Speed" width={56} {...form.field('speed')} />
      <Checkbox label="People" {...form.flag('pedestrians')} />
      <Checkbox label="Secret" {...form.flag('secret')} />
      <Button
        icon={Trash2}
        aria-label={`Remove ${obstacle.name}`}
        onClick={() => attempt({ do: 'removeObstacle', obstacle: obstacle.id })}
      />
    </div>
  )
}
