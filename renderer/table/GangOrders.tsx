import type { ReactElement } from 'react'
import type { Side } from '../../app/encounter/cast'
import type { Chase } from '../../app/encounter/chase'
import type { Gang } from '../../app/encounter/scenario'
import { useSystem } from '../campaign/store'
import { optionsNamed, Select } from '../components'
import { Chooser } from './card-fields'

type Orders = Pick<Gang, 'order' | 'target' | 'morale'>

interface GangOrdersProps {
  chase: Chase
  side: Side
  gang: Orders
  /** How many vehicles it has. */
  size: number
  /** At the table, where each choice has a key. */
  withKeys?: boolean
  onChange(values: Partial<Orders>): unknown
}

/** What a gang is told to do, to whom, and when it gives up. */
export function GangOrders({ chase, side, gang, size, withKeys, onChange }: GangOrdersProps): ReactElement {
  const { choices } = useSystem().tactics
  const order = {
    label: 'Order',
    value: gang.order,
    options: Object.entries(choices)
      .filter(([key, { sides }]) => key === gang.order || sides.includes(side))
      .map(([value, { name }]) => ({ value, label: name })),
    onChange: (chosen: string) => onChange({ order: chosen }),
  }
  const target = {
    label: 'Target',
    value: gang.target ?? '',
    options: [
      { value: '', label: 'Their own choice' },
      ...optionsNamed(chase.vehicles.filter((vehicle) => vehicle.side !== side || vehicle.id === gang.target)),
    ],
    onChange: (chosen: string) => onChange({ target: chosen || null }),
  }
  const losses = Array.from({ length: Math.max(size - 1, gang.morale ?? 0) }, (_, fewer) => fewer + 1)
  return (
    <div className="fields">
      {withKeys ? <Chooser shortcut="q" {...order} /> : <Select width="grow" {...order} />}
      {withKeys ? <Chooser shortcut="t" {...target} /> : <Select width="grow" {...target} />}
      <Select
        label="Breaks off"
        width={124}
        value={gang.morale ?? 0}
        options={[{ value: 0, label: 'Never' }, ...losses.map((value) => ({ value, label: `With ${value} out` }))]}
        onChange={(morale) => onChange({ morale: morale || null })}
      />
    </div>
  )
}
