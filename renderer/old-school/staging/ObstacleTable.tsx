import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { RATINGS } from '../../../app/old-school/rulings'
import { type Obstacle, obstacleSchema } from '../../../app/old-school/schema'
import { Button } from '../../components/Button'
import { Checkbox } from '../../components/Checkbox'
import { NumberField } from '../../components/NumberField'
import { optionsOf, Select } from '../../components/Select'
import { TextField } from '../../components/TextField'
import { useForm, type Values } from '../../components/useForm'

interface ObstacleTableProps {
  obstacles: readonly Obstacle[]
  /** Just added, and so brought into view. */
  newestId: string | undefined
  onChange(obstacles: readonly object[]): unknown
}

export function ObstacleTable({ obstacles, newestId, onChange }: ObstacleTableProps): ReactElement {
  return (
    <table className="table staging-table">
      <thead>
        <tr>
          <th scope="col">Name</th>
          <th scope="col">Position</th>
          <th scope="col">Check at</th>
          <th scope="col">Armor</th>
          <th scope="col">Speed (− is oncoming)</th>
          <th scope="col">People</th>
          <th scope="col">Secret</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {obstacles.map((obstacle, index) => (
          <ObstacleRow
            key={obstacle.id}
            obstacle={obstacle}
            isNewest={obstacle.id === newestId}
            save={(values) => onChange(obstacles.with(index, { ...obstacle, ...values }))}
            onRemove={() => onChange(obstacles.toSpliced(index, 1))}
          />
        ))}
      </tbody>
    </table>
  )
}

interface ObstacleRowProps {
  obstacle: Obstacle
  isNewest: boolean
  save(values: Values): unknown
  onRemove(): void
}

function bringIntoView(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' })
}

function ObstacleRow({ obstacle, isNewest, save, onRemove }: ObstacleRowProps): ReactElement {
  const { field, flag } = useForm(obstacle, { schema: obstacleSchema, save })
  const of = (label: string): { label: string; hideLabel: true } => ({
    label: `${obstacle.name}: ${label}`,
    hideLabel: true,
  })
  return (
    <tr ref={isNewest ? bringIntoView : undefined}>
      <td>
        <TextField {...of('name')} required saveAsTyped={false} {...field('name')} />
      </td>
      <td>
        <NumberField {...of('position')} unit="ft" {...field('position')} />
      </td>
      <td>
        <NumberField {...of('check at')} width={64} {...field('modifier')} />
      </td>
      <td>
        <Select {...of('armor')} width={112} options={optionsOf(RATINGS)} {...field('armor')} />
      </td>
      <td>
        <NumberField {...of('speed')} unit="mph" {...field('speed')} />
      </td>
      <td>
        <Checkbox {...of('pedestrians')} {...flag('pedestrians')} />
      </td>
      <td>
        <Checkbox {...of('secret')} {...flag('secret')} />
      </td>
      <td className="number">
        <Button variant="quiet" icon={X} aria-label={`Remove ${obstacle.name}`} onClick={onRemove} />
      </td>
    </tr>
  )
}
