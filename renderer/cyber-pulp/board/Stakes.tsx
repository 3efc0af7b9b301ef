import type { ReactElement } from 'react'
import { blockable } from '../../../app/cyber-pulp/advice'
import { blockCheck, paceOfBlocker } from '../../../app/cyber-pulp/rules/block'
import { type Check, dieNeeded, formatNeeds } from '../../../app/cyber-pulp/rules/check'
import { CRASH_DC, CRASH_SAVE_DC, riderSaveDc } from '../../../app/cyber-pulp/rules/crash'
import { evadeCheck } from '../../../app/cyber-pulp/rules/evade'
import { HIT_DC } from '../../../app/cyber-pulp/rules/hit'
import { skillOf, trainingOf } from '../../../app/cyber-pulp/rules/skill'
import { isMount, KIND_TRAITS } from '../../../app/cyber-pulp/rules/vehicle'
import type { Character, Chase, Ride } from '../../../app/cyber-pulp/schema'

/** A roll that may come, or why there is none. */
type Stake = [label: string, check: Pick<Check, 'bonus' | 'dc'> | string]

const FACES = 20

function blockStake(chase: Chase, ride: Ride, driver: Character): Stake[1] {
  const [quarry] = blockable(chase)
  const pace = quarry ? paceOfBlocker(chase, ride, quarry) : 'equal'
  if (chase.blockSpent) return 'spent'
  if (trainingOf(driver) !== 'professional') return 'professionals only'
  return pace === 'slower' ? 'too slow' : blockCheck(ride, driver, pace)
}

function stakesOf(chase: Chase, ride: Ride, driver: Character): Stake[] {
  const bonus = skillOf(driver, ride.kind)
  const onHit = { ordinary: { bonus, dc: HIT_DC }, mount: 'any hit ruins it', armor: 'the armor holds' }
  const first: Stake[] = [
    ride.side === 'quarry' ? ['Evade', evadeCheck(chase, ride, driver)] : ['Block', blockStake(chase, ride, driver)],
    ['Under gunfire', onHit[KIND_TRAITS[ride.kind].build]],
  ]
  if (isMount(ride)) return [...first, ['Survive a fall', { bonus: driver.fort, dc: riderSaveDc(driver) }]]
  return [
    ...first,
    ['Ride out a crash', trainingOf(driver) === 'untrained' ? 'untrained: fails' : { bonus, dc: CRASH_DC }],
    ['Or survive it', ride.kind === 'aircraft' ? 'XP or death' : { bonus: driver.fort, dc: CRASH_SAVE_DC }],
  ]
}

/** The die that the driver of a moving vehicle needs for each thing that can happen, and the faces that give it. */
export function Stakes({ chase, ride, driver }: { chase: Chase; ride: Ride; driver: Character }): ReactElement {
  return (
    <table className="table stakes" aria-label="What the driver needs">
      <thead>
        <tr>
          <th>The driver’s rolls</th>
          <th className="number">DC</th>
          <th className="number">Needs</th>
          <th>Chance</th>
        </tr>
      </thead>
      <tbody>
        {stakesOf(chase, ride, driver).map(([label, check]) => (
          <tr key={label}>
            <th scope="row" className="nowrap">
              {label}
            </th>
            {typeof check === 'string' ? (
              <td colSpan={3} className="muted">
                {check}
              </td>
            ) : (
              <Chance dc={check.dc} needs={dieNeeded(check)} />
            )}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function Chance({ dc, needs }: { dc: number; needs: number }): ReactElement {
  const percent = (Math.max(0, FACES + 1 - needs) * 100) / FACES
  return (
    <>
      <td className="number muted">{dc}</td>
      <td className="number name">{formatNeeds(needs)}</td>
      <td className="nowrap">
        <span className="stakes-bar" aria-hidden="true">
          <span style={{ width: `${percent}%` }} />
        </span>
        {percent}%
      </td>
    </>
  )
}
