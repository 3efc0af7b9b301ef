import type { ReactElement } from 'react'
import { findById } from '../../../app/encounter/chase'
import { IMPACTS } from '../../../app/old-school/commands'
import { IMPACT_NAMES } from '../../../app/old-school/log/lines'
import { impactOf, type Ram } from '../../../app/old-school/rules/ram'
import { MATERIALS } from '../../../app/old-school/rules/ram-impact'
import { RATINGS } from '../../../app/old-school/rulings'
import type { Car, Chase } from '../../../app/old-school/schema'
import { capitalised } from '../../../app/text/words'
import { Checkbox, type Option, useKeys } from '../../components'
import { Chooser } from '../../table/card-fields'
import { RiskCard } from '../../table/RiskCard'
import { SpeedField } from './SpeedDial'

type Into = NonNullable<Ram['into']> | ''

const IMPACT_OPTIONS = IMPACTS.map((value) => ({ value, label: value === 'rear' ? 'Rear' : IMPACT_NAMES[value] }))
const INTO_OPTIONS: Option<Into>[] = [
  { value: '', label: 'Nothing' },
  { value: 'off-road', label: 'Off the road' },
  ...RATINGS.map((value) => ({ value, label: capitalised(MATERIALS[value]) })),
]

interface RamCardProps {
  chase: Chase
  car: Car
  ram: Ram
  /** Whether the card's own key takes the action. */
  keyActs: boolean
  /** The choice of what to ram. */
  target: ReactElement
  onChange: (ram: Ram) => void
}

export function RamCard({ chase, car, ram, keyActs, target, onChange }: RamCardProps): ReactElement {
  const other = findById(chase.vehicles, ram.target)
  const change = (values: Partial<Ram>): void => onChange({ ...ram, ...values })
  const setMutual = (mutual: boolean): void => change({ mutual, impact: undefined })
  useKeys({ m: other && (() => setMutual(!ram.mutual)) })
  return (
    <RiskCard command={ram} verb="Ram" shortcut={keyActs ? 'r' : undefined}>
      {target}
      <SpeedField
        car={car}
        rulings={chase.rulings}
        speed={ram.speed ?? car.speed}
        onChange={(speed) => change({ speed })}
      />
      {other && (
        <>
          <Chooser
            label="Impact"
            shortcut="i"
            width={112}
            value={impactOf(ram, car, other)}
            options={IMPACT_OPTIONS}
            onChange={(impact) => change({ impact })}
          />
          <Chooser
            label="Push into"
            shortcut="p"
            width={116}
            value={ram.into ?? ''}
            options={INTO_OPTIONS}
            onChange={(into) => change({ into: into || undefined })}
          />
          <Checkbox label="Both (M)" checked={ram.mutual ?? false} onChange={setMutual} />
        </>
      )}
    </RiskCard>
  )
}
