import type { ReactElement } from 'react'
import { totalOf } from '../../../app/dice/modifiers'
import { dieNeeded, driveModifiers, formatNeeds } from '../../../app/old-school/rules/drive-check'
import { formatBand, speedBands } from '../../../app/old-school/rules/speed'
import type { Rulings } from '../../../app/old-school/rulings'
import type { Person, Vehicle } from '../../../app/old-school/schema'
import { Implied } from '../../records/Implied'

interface NeedsProps {
  lead: string
  vehicle: Vehicle
  driver: Person
  rulings: Rulings
}

/** The die that a driver needs in each of a vehicle's speed bands, as it now is. */
export function Needs({ lead, vehicle, driver, rulings }: NeedsProps): ReactElement {
  const parts = speedBands(vehicle).map((band) => {
    const needs = dieNeeded(rulings, driver.dex, totalOf(driveModifiers(vehicle, driver, band.to, 0)))
    return (
      <>
        <b>{formatNeeds(rulings.driveCheck, needs)}</b> at <span className="nowrap">{formatBand(band)}</span>
      </>
    )
  })
  return <Implied lead={lead} parts={parts} />
}
