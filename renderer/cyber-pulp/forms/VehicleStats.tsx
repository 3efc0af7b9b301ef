import type { ReactElement } from 'react'
import { roundsPerShell } from '../../../app/cyber-pulp/rules/cannon'
import { CRASHING_DIE, HIT_DC } from '../../../app/cyber-pulp/rules/hit'
import { significantlyAbove, significantlyBelow } from '../../../app/cyber-pulp/rules/pace'
import { MOUNT_FLOOR } from '../../../app/cyber-pulp/rules/shot'
import { BASE_AC, movingAc } from '../../../app/cyber-pulp/rules/skill'
import { type Build, KIND_TRAITS, KINDS, type Kind } from '../../../app/cyber-pulp/rules/vehicle'
import type { Rulings } from '../../../app/cyber-pulp/rulings'
import type { Person, Vehicle } from '../../../app/cyber-pulp/schema'
import { ableDriver } from '../../../app/encounter/chase'
import { figure } from '../../../app/text/words'
import { NumberField, optionsOf, Select } from '../../components'
import type { VehicleStatsProps } from '../../records/forms'
import { Implied } from '../../records/Implied'
import { DriverNeeds } from './DriverNeeds'

function weaknessOf(build: Build, { explosivesHurtArmor }: Rulings): string {
  if (build === 'mount') return `Any hit ruins it, but only a natural ${MOUNT_FLOOR}+ can hit`
  if (build === 'armor') return `Only ${explosivesHurtArmor ? 'explosives, ' : ''}high energy or a cannon can harm it`
  return `Gunfire calls for a DC ${HIT_DC} Driver check; a natural ${CRASHING_DIE}+ or anything heavier crashes it`
}

export function VehicleStats({ form, people, rulings }: VehicleStatsProps<Vehicle, Person, Rulings>): ReactElement {
  const vehicle = form.record
  const { kind, maxSpeed } = vehicle
  const driver = ableDriver({ people }, vehicle)
  const hasCannon = vehicle.weapons.some((weapon) => weapon.class === 'cannon')
  const slower = significantlyBelow(rulings, maxSpeed)
  // A picture that was chosen by hand stays.
  const changeKind = (next: Kind): unknown =>
    form.change({
      kind: next,
      ...(vehicle.silhouette === KIND_TRAITS[kind].silhouette && { silhouette: KIND_TRAITS[next].silhouette }),
    })
  return (
    <>
      <div className="fields">
        <Select
          label="Kind"
          width={150}
          options={optionsOf(KINDS).map((option) => ({ ...option, disabled: hasCannon && option.value !== 'tank' }))}
          hint={hasCannon ? 'Only a tank mounts a cannon.' : undefined}
          {...form.field('kind')}
          onChange={changeKind}
        />
        <NumberField label="Top speed" unit="mph" {...form.field('maxSpeed')} />
      </div>
      <Implied
        parts={[
          <>
            AC <b>{figure(movingAc(driver, kind))}</b> moving
            {driver ? ` with ${driver.name}` : ', plus a driver’s skill'}
          </>,
          <>
            <b>{BASE_AC}</b> standing
          </>,
          hasCannon && `the cannon fires every ${roundsPerShell({ people }, vehicle) > 1 ? 'other ' : ''}round`,
        ]}
      />
      <Implied
        parts={[
          slower > 0 && (
            <>
              Significantly faster than <b>{figure(slower)} mph</b> or less
            </>
          ),
          <>
            slower than <b>{figure(significantlyAbove(rulings, maxSpeed))} mph</b> or more
          </>,
        ]}
      />
      {driver && <DriverNeeds lead={`${driver.name} needs`} kind={kind} driver={driver} />}
      <Implied parts={[weaknessOf(KIND_TRAITS[kind].build, rulings)]} />
    </>
  )
}
