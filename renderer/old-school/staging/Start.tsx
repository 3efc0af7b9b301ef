import type { ReactElement } from 'react'
import { LIMITS } from '../../../app/input/limits'
import { speedLimit } from '../../../app/old-school/rules/speed'
import { canMove } from '../../../app/old-school/rules/vehicle'
import type { Chase } from '../../../app/old-school/schema'
import { NumberField } from '../../components/NumberField'
import type { StartProps } from '../../encounters/staging'

export function Start({ vehicle, onChange }: StartProps<Chase>): ReactElement {
  return (
    <>
      <NumberField
        label="Speed"
        unit="mph"
        width={96}
        min={0}
        max={speedLimit(vehicle)}
        disabled={!canMove(vehicle)}
        value={vehicle.speed}
        onCommit={(speed) => onChange({ speed })}
      />
      <NumberField
        label="Position"
        unit="ft"
        width={96}
        min={-LIMITS.feet}
        max={LIMITS.feet}
        value={vehicle.position}
        onCommit={(position) => onChange({ position })}
      />
    </>
  )
}
