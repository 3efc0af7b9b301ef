import { rich, type Text } from '../../sheets/layout/text'
import { figure, fraction, signed } from '../../text/words'
import { DEAD_AT_HP } from '../rules/condition'
import { SKID_RECOVERY, SPIN_RECOVERY } from '../rules/control'
import { dieNeeded } from '../rules/drive-check'
import { ROLL_ABOVE_MPH, ROLL_MISS, SPIN_MISS } from '../rules/mishap'
import { MOTOR_FAILS_UP_TO, PUSHED_MOVES_PER_ROLL } from '../rules/motor'
import { RESTRAINT_LEAVES } from '../rules/occupants'
import { LANDS_UPRIGHT_FROM } from '../rules/roll'
import { PUSH_MPH, PUSHING_MODIFIER, ROLL_EXTRA_DICE, speedBands } from '../rules/speed'
import type { Rating, Rulings } from '../rulings'
import type { Vehicle } from '../schema'

// Wording that sheets and cards share.

export const RATING_TITLES: Record<Rating, string> = { none: 'none', light: 'light', medium: 'med.', heavy: 'heavy' }
export const COVER_NAMES: Record<Vehicle['cover'], string> = { enclosed: 'Enclosed', open: 'Open top', cycle: 'Cycle' }
export const MATERIALS_NOTE = 'Wood is none, concrete light, steel medium.'
export const RESTRAINT = fraction(RESTRAINT_LEAVES)
export const DYING = `−1 to ${figure(DEAD_AT_HP + 1)}`

/** At a top speed of 100, each band ends at its percentage. */
export const BAND_NAMES = speedBands({ maxSpeed: 100, motorDamaged: false }).map(({ to, modifier }) => ({
  name: to > 100 ? `Pushing, up to ${PUSH_MPH} mph over` : to === 100 ? 'Up to top speed' : `Up to ${to}% of top speed`,
  modifier: signed(modifier),
}))

export const MISSES = {
  skid: `1–${SPIN_MISS - 1}`,
  spin: `${SPIN_MISS}–${ROLL_MISS - 1}`,
  roll: `${ROLL_MISS}+`,
}

export const FAST = `above ${ROLL_ABOVE_MPH}\u00a0mph`
export const SKID = `Slide half the speed in feet, then check at ${signed(SKID_RECOVERY.value)}. Pass: drive on. Fail: stop.`
export const SPIN =
  `1d8 for facing (1 is ahead, then clockwise). Check at ${signed(SPIN_RECOVERY.value)}. Pass: keep the speed, but ` +
  'move no farther this round. Fail: slide half the speed in feet and stop.'
export const ROLL =
  `Travel speed × 1d6 feet and stop. Take speed dice + ${ROLL_EXTRA_DICE}d6, armor aside. ` +
  `Land upright on ${LANDS_UPRIGHT_FROM}–6 on 1d6.`

export function rolloverRule({ rolloverChance }: Rulings): string {
  if (rolloverChance === 0) return 'A missed skid or spin check never rolls.'
  const rolls = rolloverChance === 100 ? 'rolls' : `rolls ${rolloverChance}% of the time`
  return `A skid or spin check missed by ${MISSES.roll} ${FAST} ${rolls}, after the slide.`
}

export function wreckRule({ wreck }: Rulings): string {
  if (wreck === 'lose-control') return 'Lose control by that miss.'
  return `Take speed dice, armor aside, and stop. Missed by ${MISSES.roll} ${FAST}: roll instead.`
}

export function motorRule({ pushRounds }: Rulings): Text {
  const moves = `${PUSHED_MOVES_PER_ROLL} pushed moves${pushRounds === 'consecutive' ? ' in a row' : ''}`
  const check = `check in the ${signed(PUSHING_MODIFIER)} band or wreck`
  return rich`After ${moves}, roll 1d6. On 1–${MOTOR_FAILS_UP_TO} the motor is damaged: ${check}.`
}

export function crashShare({ occupantDamage }: Rulings, vehicle: string): string {
  return occupantDamage === 'after-armor' ? `half of what ${vehicle} took` : 'half of the bare roll'
}

export function driveFormula(rulings: Rulings): string {
  if (rulings.driveCheck === 'roll-under') return 'd20 ≤ Dex + modifiers'
  if (rulings.driveCheck === 'roll-high') return `d20 ≥ ${dieNeeded(rulings, 0, 0)} − Dex − modifiers`
  return `d20 + Dex bonus + mods ≥ ${figure(rulings.driveDc)}`
}

export const ROUNDINGS: Record<Rulings['rounding'], string> = {
  down: 'round down',
  nearest: 'round to the nearest',
  up: 'round up',
}

export function rulingsInBrief({ driveCheck, driveDc, rounding, wreck }: Rulings): string {
  const checks = { 'roll-high': 'roll high', 'roll-under': 'roll under', 'bonus-vs-dc': `Drive DC ${figure(driveDc)}` }
  const wrecks = wreck === 'crash' ? 'is a crash' : 'loses control'
  return `Rulings: ${checks[driveCheck]}, ${ROUNDINGS[rounding]}, a wreck ${wrecks}.`
}
