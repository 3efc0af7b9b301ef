import type { ReactElement } from 'react'
import { BLOCK_DCS } from '../../../app/cyber-pulp/rules/block'
import { dieNeeded, formatNeeds } from '../../../app/cyber-pulp/rules/check'
import { CRASH_DC } from '../../../app/cyber-pulp/rules/crash'
import { EVADE_DCS } from '../../../app/cyber-pulp/rules/evade'
import { HIT_DC } from '../../../app/cyber-pulp/rules/hit'
import { skillOf } from '../../../app/cyber-pulp/rules/skill'
import { isMount, KIND_TRAITS, type Kind } from '../../../app/cyber-pulp/rules/vehicle'
import type { Person } from '../../../app/cyber-pulp/schema'
import { Implied } from '../../records/Implied'

/** The die that a driver needs for each Driver check in this kind of vehicle. */
export function DriverNeeds({ lead, kind, driver }: { lead: string; kind: Kind; driver: Person }): ReactElement {
  const needs = (dc: number): ReactElement => <b>{formatNeeds(dieNeeded({ bonus: skillOf(driver, kind), dc }))}</b>
  return (
    <Implied
      lead={lead}
      parts={[
        <>
          {needs(EVADE_DCS.equal)} to evade, {needs(EVADE_DCS.slower)} if slower
        </>,
        driver.training === 'professional' && (
          <>
            {needs(BLOCK_DCS.equal)} to block, {needs(BLOCK_DCS.faster)} if faster
          </>
        ),
        KIND_TRAITS[kind].build === 'ordinary' && <>{needs(HIT_DC)} after a hit</>,
        !isMount({ kind }) &&
          (driver.training === 'untrained' ? 'no check in a crash' : <>{needs(CRASH_DC)} in a crash</>),
      ]}
    />
  )
}
