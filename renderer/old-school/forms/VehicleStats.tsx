import type { ReactElement } from 'react'
import { totalOf } from '../../../app/dice/modifiers'
import { ableDriver } from '../../../app/encounter/chase'
import { COVER_BONUS, vehicleDefence } from '../../../app/old-school/rules/attack'
import { feetPerRound, formatBand, PUSHING_MODIFIER, speedBands, topSpeed } from '../../../app/old-school/rules/speed'
import { RATINGS, type Rulings } from '../../../app/old-school/rulings'
import type { Person, Vehicle } from '../../../app/old-school/schema'
import { feet, figure, signed } from '../../../app/text/words'
import { Checkbox, NumberField, type Option, optionsOf, Select } from '../../components'
import type { VehicleStatsProps } from '../../records/forms'
import { Implied } from '../../records/Implied'
import { Needs } from './Needs'

const COVERS: Option<Vehicle['cover']>[] = [
  { value: 'enclosed', label: 'Enclosed' },
  { value: 'open', label: 'Open top' },
  { value: 'cycle', label: 'Cycle' },
]

const TIRES: Option<Vehicle['tires']>[] = [
  { value: 'car', label: 'Car tires' },
  { value: 'heavy', label: 'Heavy tires' },
  { value: 'none', label: 'No tires' },
]

export function VehicleStats(props: VehicleStatsProps<Vehicle, Person, Rulings>): ReactElement {
  const { form, people, held, rulings } = props
  const vehicle = form.record
  const driver = ableDriver({ people }, vehicle)
  return (
    <>
      <div className="fields">
        <NumberField label="Top speed" unit="mph" {...form.field('maxSpeed')} />
        <NumberField label="Max hp" width={72} {...form.field('maxHp')} />
        <NumberField label="AC" width={56} {...form.field('ac')} />
        <Select label="Armor" width={104} options={optionsOf(RATINGS)} {...form.field('armor')} />
        <Select label="Cover" width={116} options={COVERS} {...form.field('cover')} />
      </div>
      <Implied
        lead="Bands"
        parts={speedBands(vehicle).map((band) => (
          <>
            {band.modifier === PUSHING_MODIFIER && 'pushing '}
            <b>{formatBand(band)}</b> at {signed(band.modifier)}
          </>
        ))}
      />
      {driver && <Needs lead={`${driver.name} needs`} vehicle={vehicle} driver={driver} rulings={rulings} />}
      <Implied
        parts={[
          <>
            Up to <b>{feet(feetPerRound(topSpeed(vehicle)))}</b> a round
          </>,
          driver && (
            <>
              AC <b>{figure(totalOf(vehicleDefence({ people }, vehicle, false)))}</b> with this driver
            </>
          ),
          <>
            cover <b>{signed(COVER_BONUS[vehicle.cover])}</b>
          </>,
        ]}
      />
      <div className="row">
        <Checkbox label="Seat belts" {...form.flag('seatBelts')} />
        <Checkbox label="Airbags" {...form.flag('airbags')} />
        <Checkbox label="Flies" {...form.flag('flying')} />
        <Checkbox label="Motor damaged" disabled={held} {...form.flag('motorDamaged')} />
        <div className="row">
          {vehicle.tires !== 'none' && (
            <NumberField label="Number of tires" hideLabel width={42} {...form.field('tireCount')} />
          )}
          <Select
            label="Tires"
            hideLabel
            width={114}
            options={TIRES}
            value={vehicle.tires}
            onChange={(tires) => form.change({ tires, tireDamage: 0, ...(tires === 'none' && { blownTires: 0 }) })}
          />
        </div>
      </div>
    </>
  )
}
