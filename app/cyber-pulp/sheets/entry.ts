import { totalOf } from '../../dice/modifiers'
import { isDead } from '../../encounter/cast'
import { ableDriver } from '../../encounter/chase'
import type { Entry as SharedEntry } from '../../sheets/content'
import { figure, signed, spelledOut, term } from '../../text/words'
import { BLOCK_DCS } from '../rules/block'
import { dieNeeded, formatNeeds } from '../rules/check'
import { CRASH_DC, CRASH_SAVE_DC, howItCrashes, riderSaveDc } from '../rules/crash'
import { EVADE_DCS } from '../rules/evade'
import { HIT_DC, hitResultOf } from '../rules/hit'
import { significantlyAbove, significantlyBelow } from '../rules/pace'
import { attackModifiers } from '../rules/shot'
import { skillOf, trainingOf } from '../rules/skill'
import { isMount } from '../rules/vehicle'
import type { Rulings } from '../rulings'
import type { Person, Ride, Vehicle, Weapon } from '../schema'

export type Entry = SharedEntry<Vehicle, Person, Rulings>

export function needs(bonus: number, dc: number): string {
  const die = dieNeeded({ bonus, dc })
  return die > 20 ? 'no' : formatNeeds(die)
}

/** "skill +5, professional" */
export function driverTerms(driver: Person, { kind }: Pick<Vehicle, 'kind'>): string {
  return `${kind === 'horse' ? 'horsemanship' : 'skill'} ${signed(skillOf(driver, kind))}, ${trainingOf(driver)}`
}

/** The Fort save that someone aboard makes if it crashes on the move. The dead make none, nor do those who fall from the air. */
export function crashSaveDc(vehicle: Pick<Vehicle, 'kind'> | undefined, person: Person): number | null {
  const how = howItCrashes({ kind: vehicle?.kind ?? 'car', status: 'moving' })
  if (how === 'fell' || isDead(person)) return null
  return how === 'thrown' ? riderSaveDc(person) : CRASH_SAVE_DC
}

export function toHit(weapon: Weapon, user: Person | undefined): string {
  if (user && weapon.class === 'cannon' && !user.cannonTraining) return 'cannot'
  return `d20${term(user ? totalOf(attackModifiers(user, weapon)) : weapon.attackBonus)}`
}

export function weaponTerms(weapon: Weapon, user: Person | undefined): string {
  return `${toHit(weapon, user)}, ${weapon.damage}, ${spelledOut(weapon.class)}${weapon.burns ? `, burns ${weapon.burns}` : ''}`
}

/** One Driver check that this vehicle may call for. */
export const SOFTEN_A_CRASH = 'Soften a crash'

export interface DriverCheck {
  when: string
  dc: number
  /** What this driver's d20 must show: "no" if they cannot make it, and nothing if there is no able driver. */
  die: string
  pass: string
  fail: string
}

export function driverChecks(entry: SharedEntry<Vehicle | Ride, Person, Rulings>): DriverCheck[] {
  const { vehicle, rulings, blank } = entry
  const driver = ableDriver(entry, vehicle)
  const training = driver && trainingOf(driver)
  const check = (when: string, dc: number, pass: string, fail: string, may: boolean = true): DriverCheck => {
    const die = !driver ? '' : may ? needs(skillOf(driver, vehicle.kind), dc) : 'no'
    return { when, dc, die, pass, fail }
  }
  const [slower, faster] = [significantlyBelow, significantlyAbove].map((edge) => edge(rulings, vehicle.maxSpeed))
  const mph = (speed: number = 0, change: number = 0): string => (blank ? '____' : figure(speed + change))
  const crashFails = vehicle.kind === 'aircraft' ? 'In flight: spend XP or die' : `DC ${CRASH_SAVE_DC} Fort saves`
  const evade = (when: string, dc: number): DriverCheck => check(when, dc, 'Hidden', 'Costs nothing')
  const block = (when: string, dc: number): DriverCheck =>
    check(when, dc, 'It stops, all stunned', 'It escapes', training === 'professional')
  return [
    hitResultOf(rulings, vehicle.kind, true, 'small-arms', 1) === 'check' &&
      check('Keep control when hit', HIT_DC, 'Drive on', 'Crash'),
    !isMount(vehicle) && check(SOFTEN_A_CRASH, CRASH_DC, 'Stunned for a round', crashFails, training !== 'untrained'),
    evade(`Evade pursuers of up to ${mph(faster, -1)} mph`, EVADE_DCS.equal),
    evade(`Evade if any can do ${mph(faster)} or more`, EVADE_DCS.slower),
    block(`Block a quarry of up to ${mph(slower)} mph`, BLOCK_DCS.faster),
    block(`Block a quarry of ${mph(slower, 1)}–${mph(faster, -1)} mph`, BLOCK_DCS.equal),
  ].filter((one) => one !== false)
}
