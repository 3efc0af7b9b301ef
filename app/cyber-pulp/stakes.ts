import { blockable } from './advice'
import { barToBlock, blockCheck, paceOfBlocker } from './rules/block'
import { type Check, dieNeeded, withEffects } from './rules/check'
import { crashCheck, crashSave, howItCrashes } from './rules/crash'
import { evadeCheck } from './rules/evade'
import { controlCheck, hitResultOf } from './rules/hit'
import type { Character, Chase, Ride } from './schema'

/** A roll that may come, or why there is none. */
export type Stake = [label: string, check: Check | string]

/** What the driver of a moving vehicle may have to roll. */
export function stakesOf(chase: Chase, ride: Ride, driver: Character): Stake[] {
  return plainStakes(chase, ride, driver).map(([label, check]) => [
    label,
    typeof check === 'string' ? check : withEffects(chase, check),
  ])
}

function plainStakes(chase: Chase, ride: Ride, driver: Character): Stake[] {
  const onHit = {
    check: controlCheck(ride, driver),
    nothing: 'the armor holds',
    crash: 'any hit ruins it',
    ruin: 'any hit ruins it',
  }
  const first: Stake[] =
    ride.side === 'quarry' ? [['Evade', evadeCheck(chase, ride, driver)]] : blocks(chase, ride, driver)
  first.push(['Under gunfire', onHit[hitResultOf(chase.rulings, ride.kind, true, 'small-arms', 0)]])
  const how = howItCrashes(ride)
  if (how === 'thrown') return [...first, ['Survive a fall', crashSave(driver, how)]]
  return [
    ...first,
    ['Ride out a crash', crashCheck(ride, driver, how) ?? 'untrained: fails'],
    ['Or survive it', how === 'fell' ? 'XP or death' : crashSave(driver, how)],
  ]
}

/** One for each of the quarry, unless they are all alike. */
function blocks(chase: Chase, ride: Ride, driver: Character): Stake[] {
  const stakes = blockable(chase).map((quarry): Stake => {
    const pace = paceOfBlocker(chase, ride, quarry)
    return [`Block ${quarry.name}`, barToBlock(chase, driver, pace) ?? blockCheck(ride, driver, pace)]
  })
  const kinds = new Set(stakes.map(([, check]) => (typeof check === 'string' ? check : check.dc)))
  return stakes[0] && kinds.size === 1 ? [['Block', stakes[0][1]]] : stakes
}

/** The chance, from 0 to 1, that a d20 passes the check. */
export function chanceToPass(check: Check): number {
  return Math.max(0, 21 - dieNeeded(check)) / 20
}
