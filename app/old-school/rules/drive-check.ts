import { addModifier, type Modifier, totalOf } from '../../dice/modifiers'
import type { Question } from '../../dice/port'
import { driverOf } from '../../encounter/chase'
import { figure, signed, term } from '../../text/words'
import type { RuleContext } from '../events'
import type { Rulings } from '../rulings'
import type { Car, Person, Vehicle } from '../schema'
import { isAble } from './condition'
import { speedModifier } from './speed'
import { isBattered } from './vehicle'

export const BATTERED_MODIFIER = -2
export const BLOWN_TIRE_MODIFIER = -1

/** Each reason to check: its name in the log, what the driver is trying to do, and the rule that calls for it. */
export const PURPOSES = {
  control: { name: 'Drive check', aim: 'keep control', rule: 'O1' },
  motor: { name: 'Motor check', aim: 'hold it as the motor gives', rule: 'O2' },
  skid: { name: 'Recovery', aim: 'recover from the skid', rule: 'O3' },
  spin: { name: 'Recovery', aim: 'recover from the spin', rule: 'O3' },
  tire: { name: 'Tire check', aim: 'hold it on a blown tire', rule: 'O6' },
  ram: { name: 'Ram check', aim: 'ram', rule: 'O7' },
  fumble: { name: 'Fumble check', aim: 'keep control after the fumble', rule: 'O7' },
  rammed: { name: 'Drive check', aim: 'keep control after the ram', rule: 'O7' },
  obstacle: { name: 'Drive check', aim: 'avoid', rule: 'O10' },
} as const
export type Purpose = keyof typeof PURPOSES

export interface Situation {
  purpose: Purpose
  /** What is rammed or avoided. */
  object?: string
  modifier?: Modifier
  /** The speed whose band counts, if not the present one. */
  speed?: number
  /** What tells one result from another. */
  reading: (margin: number, die: number) => string | number | boolean
  stakes: (car: Car, rulings: Rulings) => string
}

export interface Check {
  die: number
  /** How far the die beat what it needed; below 0, how far it missed. */
  margin: number
}

/** The least Dex for each bonus above the lowest. */
export const DEX_BONUS_FROM = [4, 6, 9, 13, 16, 18]

export function dexBonus(dex: number): number {
  let bonus = -3
  for (const least of DEX_BONUS_FROM) if (dex >= least) bonus++
  return bonus
}

/** O1: what counts for every check by this driver at this speed. */
export function driveModifiers(
  vehicle: Vehicle,
  driver: Pick<Person, 'driveBonus'>,
  speed: number,
  road: number,
): Modifier[] {
  const modifiers: Modifier[] = []
  addModifier(modifiers, 'speed', speedModifier(vehicle, speed))
  addModifier(modifiers, 'half hp or fewer', isBattered(vehicle) ? BATTERED_MODIFIER : 0)
  addModifier(
    modifiers,
    vehicle.blownTires > 1 ? 'blown tires' : 'blown tire',
    vehicle.blownTires * BLOWN_TIRE_MODIFIER,
  )
  addModifier(modifiers, 'road', road)
  addModifier(modifiers, 'class bonus', driver.driveBonus)
  return modifiers
}

/** The least that the die must show; under `roll-under`, the most. */
export function dieNeeded(rulings: Rulings, dex: number, modifier: number): number {
  if (rulings.driveCheck === 'roll-under') return dex + modifier
  return (rulings.driveCheck === 'roll-high' ? 21 - dex : rulings.driveDc - dexBonus(dex)) - modifier
}

export function marginOf(rulings: Rulings, needs: number, die: number): number {
  return rulings.driveCheck === 'roll-under' ? needs - die : die - needs
}

/** "13+", or "≤ 11" when rolling under. */
export function formatNeeds(method: Rulings['driveCheck'], needs: number): string {
  return method === 'roll-under' ? `≤\u00a0${figure(needs)}` : `${figure(needs)}+`
}

/** None for a vehicle that is standing or has no able driver: it makes no checks. */
export function driveCheck(context: RuleContext, car: Car, situation: Situation): Check | undefined {
  const { rulings, road } = context.chase
  const driver = car.speed > 0 ? driverOf(context.chase, car) : undefined
  if (!driver || !context.isStill(driver, isAble)) return undefined
  const modifiers = driveModifiers(car, driver, situation.speed ?? car.speed, road)
  if (situation.modifier?.value) modifiers.push(situation.modifier)
  const needs = dieNeeded(rulings, driver.dex, totalOf(modifiers))
  const die = context.dice.roll({
    for: 'drive',
    by: driver.id,
    count: 1,
    sides: 20,
    reading: (face) => situation.reading(marginOf(rulings, needs, face), face),
    question: () => ({ ...question(rulings, driver, situation, modifiers), stakes: situation.stakes(car, rulings) }),
  })
  const margin = marginOf(rulings, needs, die)
  const { purpose } = situation
  const method = rulings.driveCheck
  context.tell({
    type: 'check',
    vehicle: car.id,
    driver: driver.id,
    purpose,
    method,
    dex: driver.dex,
    modifiers,
    die,
    needs,
    margin,
  })
  return { die, margin }
}

function question(rulings: Rulings, driver: Person, { purpose, object }: Situation, modifiers: Modifier[]): Question {
  const { aim, rule } = PURPOSES[purpose]
  const total = totalOf(modifiers)
  const needs = dieNeeded(rulings, driver.dex, total)
  const sums = {
    'roll-high': `21${term(-driver.dex)}${term(-total)}`,
    'roll-under': `${driver.dex}${term(total)}`,
    'bonus-vs-dc': `DC ${rulings.driveDc}${term(-dexBonus(driver.dex))}${term(-total)}`,
  }
  return {
    title: `${driver.name}, roll a d20 to ${aim}${object ? ` ${object}` : ''}`,
    topic: 'Drive check',
    rule,
    needs: formatNeeds(rulings.driveCheck, needs),
    modifiers,
    working: [`Dex ${driver.dex} at ${signed(total)}`, `${sums[rulings.driveCheck]} = ${figure(needs)}`],
  }
}
