import { addModifier, type Modifier, totalOf } from '../../dice/modifiers'
import type { Question } from '../../dice/port'
import { isAble } from '../../encounter/cast'
import { driverOf } from '../../encounter/chase'
import { addEffects } from '../../encounter/effects'
import { figure, signed, term } from '../../text/words'
import type { RuleContext } from '../events'
import type { Rulings } from '../rulings'
import type { Car, Chase, Person, Vehicle } from '../schema'
import { type Spot, surfaceAt } from './position'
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
  corner: { name: 'Corner', aim: 'take', rule: 'R2' },
  slick: { name: 'Slick', aim: 'cross', rule: 'R2' },
  spikes: { name: 'Spikes', aim: 'avoid', rule: 'R2' },
  jump: { name: 'Jump', aim: 'clear', rule: 'R2' },
  turn: { name: 'Turn', aim: 'turn around', rule: 'R5' },
  shake: { name: 'Swerve', aim: 'shake them off', rule: 'R8' },
  board: { name: 'Leap', aim: 'leap to', rule: 'R8' },
  cling: { name: 'Grip', aim: 'hold on to', rule: 'R8' },
} as const
export type Purpose = keyof typeof PURPOSES

export interface Situation {
  purpose: Purpose
  /** What is rammed or avoided. */
  object?: string
  modifiers?: readonly Modifier[]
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

/** All that counts for one check, made at this speed and spot. */
export function checkModifiers(
  chase: Chase,
  car: Car,
  driver: Person,
  speed: number,
  situation: readonly Modifier[] = [],
  at: Spot = car,
): Modifier[] {
  const modifiers = driveModifiers(car, driver, speed, surfaceAt(chase, at, car.flying).road)
  addEffects(modifiers, driver)
  addEffects(modifiers, car)
  for (const { label, value } of situation) addModifier(modifiers, label, value)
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

export function cannotFail(method: Rulings['driveCheck'], needs: number): boolean {
  return method === 'roll-under' ? needs >= 20 : needs <= 1
}

/** "13+", or "≤ 11" when rolling under. A check that cannot fail needs "any". */
export function formatNeeds(method: Rulings['driveCheck'], needs: number): string {
  if (cannotFail(method, needs)) return 'any'
  return method === 'roll-under' ? `≤\u00a0${figure(needs)}` : `${figure(needs)}+`
}

/** How Dex and the modifiers give the number needed: ["Dex 14 at −6", "21 − 14 + 6 = 13"] */
export function workingOf(rulings: Rulings, dex: number, total: number): [string, string] {
  const sums = {
    'roll-high': `21${term(-dex)}${term(-total)}`,
    'roll-under': `${dex}${term(total)}`,
    'bonus-vs-dc': `DC ${rulings.driveDc}${term(-dexBonus(dex))}${term(-total)}`,
  }
  return [`Dex ${dex} at ${signed(total)}`, `${sums[rulings.driveCheck]} = ${figure(dieNeeded(rulings, dex, total))}`]
}

/** None for a vehicle that is standing or has no able driver: it makes no checks. */
export function driveCheck(context: RuleContext, car: Car, situation: Situation): Check | undefined {
  const { chase } = context
  const driver = car.speed > 0 ? driverOf(chase, car) : undefined
  if (!driver || !context.isStill(driver, isAble)) return undefined
  const modifiers = checkModifiers(chase, car, driver, situation.speed ?? car.speed, situation.modifiers)
  return rollCheck(context, 'drive', driver, car, modifiers, situation)
}

/** R8: a Drive check with the person's own Dex and effects, and no other modifier but the situation's. */
export function leapCheck(context: RuleContext, person: Person, car: Car, situation: Situation): Check {
  return rollCheck(context, 'leap', person, car, leapModifiers(person, situation.modifiers), situation)
}

export function leapModifiers(person: Person, situation: readonly Modifier[] = []): Modifier[] {
  const modifiers = situation.filter(({ value }) => value !== 0)
  addEffects(modifiers, person)
  return modifiers
}

function rollCheck(
  context: RuleContext,
  kind: 'drive' | 'leap',
  { id, name, dex }: Person,
  car: Car,
  modifiers: Modifier[],
  { purpose, object, reading, stakes }: Situation,
): Check {
  const { rulings } = context.chase
  const method = rulings.driveCheck
  const needs = dieNeeded(rulings, dex, totalOf(modifiers))
  const die = context.dice.roll({
    for: kind,
    by: id,
    count: 1,
    sides: 20,
    reading: (face) => reading(marginOf(rulings, needs, face), face),
    question: (): Question => ({
      title: `${name}, roll a d20 to ${PURPOSES[purpose].aim}${object ? ` ${object}` : ''}`,
      topic: kind === 'drive' ? 'Drive check' : 'Leap check',
      rule: PURPOSES[purpose].rule,
      needs: formatNeeds(method, needs),
      modifiers,
      working: workingOf(rulings, dex, totalOf(modifiers)),
      stakes: stakes(car, rulings),
    }),
  })
  const margin = marginOf(rulings, needs, die)
  const type = kind === 'drive' ? 'check' : 'leap'
  context.tell({ type, vehicle: car.id, driver: id, purpose, method, dex, modifiers, die, needs, margin })
  return { die, margin }
}
