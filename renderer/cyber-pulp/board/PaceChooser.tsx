import type { ReactElement } from 'react'
import { PACES, type Pace } from '../../../app/cyber-pulp/rules/pace'
import { capitalised } from '../../../app/text/words'
import { Chooser } from '../../table/Chooser'

interface PaceChooserProps {
  /** What the top speeds say. */
  actual: Pace
  /** The game master's word, where it differs. */
  called: Pace | undefined
  dcs: Record<Pace, number | string>
  onChange: (called: Pace | undefined) => void
}

export function PaceChooser({ actual, called, dcs, onChange }: PaceChooserProps): ReactElement {
  const options = PACES.map((pace) => ({
    value: pace,
    label: `${capitalised(pace)}: ${typeof dcs[pace] === 'number' ? 'DC ' : ''}${dcs[pace]}${pace === actual ? '' : ' (your call)'}`,
  }))
  return (
    <Chooser
      label="Speed counts as"
      shortcut="p"
      value={called ?? actual}
      options={options}
      onChange={(pace) => onChange(pace === actual ? undefined : pace)}
    />
  )
}
