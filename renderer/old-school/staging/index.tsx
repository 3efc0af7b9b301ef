import type { ComponentProps, ReactElement } from 'react'
import { LIMITS } from '../../../app/input/limits'
import { arrival, endingFor } from '../../../app/old-school/arrival'
import { CONDITIONS } from '../../../app/old-school/rules/condition'
import { speedLimit, topSpeed } from '../../../app/old-school/rules/speed'
import { canMove } from '../../../app/old-school/rules/vehicle'
import type { Chase } from '../../../app/old-school/schema'
import { FEET, NumberField, OptionalNumberField } from '../../components'
import { conditionOptions, type SettingProps, type Staging, type StartProps } from '../../encounters/staging'
import { RouteEditor } from '../route-editor/RouteEditor'
import { RouteMenu } from '../route-editor/RouteMenu'

function Start({ vehicle, onChange }: StartProps<Chase>): ReactElement {
  return (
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
  )
}

function Position({ vehicle, hideLabel, onChange }: StartProps<Chase> & { hideLabel?: boolean }): ReactElement {
  return (
    <NumberField
      label="Position"
      hideLabel={hideLabel}
      width={84}
      {...FEET}
      value={vehicle.position}
      onCommit={(position) => onChange({ position })}
    />
  )
}

/** One that cannot go so fast starts at its top speed. */
function AllStart({ chase, onChange }: ComponentProps<Required<Staging<Chase>>['AllStart']>): ReactElement {
  const cars = chase.vehicles.filter(canMove)
  const fastest = Math.max(0, ...cars.map(({ speed }) => speed))
  const isShared = cars.every((car) => car.speed === Math.min(fastest, topSpeed(car)))
  return (
    <div className="row">
      <span aria-hidden="true">All start at</span>
      <OptionalNumberField
        label="All start at"
        hideLabel
        unit="mph"
        placeholder="Mixed"
        min={0}
        max={LIMITS.speed}
        value={isShared ? fastest : undefined}
        onCommit={(speed) =>
          speed !== undefined && onChange(cars.map((car) => [car.id, { speed: Math.min(speed, topSpeed(car)) }]))
        }
      />
    </div>
  )
}

function Setting({ chase, onChange, onCue }: SettingProps<Chase>): ReactElement {
  return (
    <RouteEditor chase={chase} onChange={onChange} onCue={onCue} findKey="t">
      <RouteMenu chase={chase} onChange={onChange} />
    </RouteEditor>
  )
}

export const staging: Staging<Chase> = {
  arrival,
  Start,
  Position,
  AllStart,
  endingFor,
  Setting,
  conditionWords: { condition: conditionOptions(CONDITIONS) },
}
