import type { ReactElement } from 'react'
import { CONDITIONS } from '../../../app/cyber-pulp/rules/condition'
import type { Chase } from '../../../app/cyber-pulp/schema'
import { optionsOf, Select } from '../../components'
import { conditionOptions, type Staging, type StartProps } from '../../encounters/staging'

function Start({ vehicle: { status }, onChange }: StartProps<Chase>): ReactElement {
  const free = status === 'moving' || status === 'stopped'
  return (
    <Select
      label="Starts"
      width={116}
      disabled={!free}
      options={optionsOf(free ? ['moving', 'stopped'] : [status])}
      value={status}
      onChange={(chosen) => onChange({ status: chosen })}
    />
  )
}

export const staging: Staging<Chase> = {
  arrival: () => ({}),
  Start,
  conditionWords: {
    condition: conditionOptions(CONDITIONS),
    status: [
      { value: 'moving', label: 'Fit to run' },
      { value: 'crashed', label: 'Crashed' },
    ],
  },
}
