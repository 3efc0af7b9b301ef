import { addModifier, formatModifiers, type Modifier, totalOf } from '../../dice/modifiers'
import type { Question } from '../../dice/port'
import { isAboard } from '../../encounter/cast'
import { ableDriver, isVehicle, personOf, rideOf, subjectOf } from '../../encounter/chase'
import { leastDamage, rollDamage } from '../../encounter/damage'
import { addEffects } from '../../encounter/effects'
import { ignite } from '../../encounter/round'
import { countShot } from '../../encounter/weapons'
import { figure, signed, term } from '../../text/words'
import type { CommandTo } from '../commands'
import type { Cause, RuleContext } from '../events'
import type { Chase, Person, Vehicle, Weapon } from '../schema'
import { armorFraction } from './armor'
import { damageVehicle } from './damage'
import { dexBonus } from './drive-check'
import { injure } from './occupants'
import { surfaceUnder } from './position'
import { damageTire, TIRE_HP } from './tires'

export const TERRAIN_MODIFIERS: Record<Chase['terrain'], number> = { even: 0, rough: -2, 'very-rough': -4 }
export const COVER_BONUS: Record<Vehicle['cover'], number> = { enclosed: 6, open: 4, cycle: 2 }
export const TIRE_AC = 12
export const MOVING_TIRE_MODIFIER = -4
export const MPH_PER_CROSSING_BONUS = 20

type Attack = CommandTo<'attack'>
type People = { people: Person[] }

export function crossingBonus(speed: number): number {
  return Math.floor(speed / MPH_PER_CROSSING_BONUS)
}

/** Only heavy armor still gives cover against armor-piercing ammunition or a rated weapon. */
export function piercesCover(weapon: Pick<Weapon, 'armorPiercing' | 'rating'>): boolean {
  return weapon.armorPiercing || weapon.rating !== 'none'
}

/** O5: the parts of a vehicle's AC. */
export function vehicleDefence(cast: People, vehicle: Vehicle, crossing: boolean): Modifier[] {
  return withDriving([{ label: 'AC', value: vehicle.ac }], cast, vehicle, crossing)
}

export function occupantDefence(
  cast: People,
  vehicle: Vehicle,
  person: Person,
  pierces: boolean,
  crossing: boolean,
): Modifier[] {
  const defence = [{ label: 'AC', value: person.ac }]
  addModifier(defence, 'cover', coverOf(vehicle, pierces))
  return withDriving(defence, cast, vehicle, crossing)
}

function coverOf(vehicle: Vehicle, pierces: boolean): number {
  return pierces && vehicle.armor !== 'heavy' ? 0 : COVER_BONUS[vehicle.cover]
}

function withDriving(defence: Modifier[], cast: People, vehicle: Vehicle, crossing: boolean): Modifier[] {
  const driver = ableDriver(cast, vehicle)
  addModifier(defence, 'driver’s Dex', driver ? dexBonus(driver.dex) : 0)
  addModifier(defence, 'crossing', crossing ? crossingBonus(vehicle.speed) : 0)
  return defence
}

/** R8: within one vehicle its driving does not count, and there is cover only against an attacker outside. */
function defenceAgainst(chase: Chase, { attacker, target, aim, weapon, crossing = false }: Attack): Modifier[] {
  const subject = subjectOf(chase, target)
  if (aim) return [{ label: 'tire AC', value: TIRE_AC }]
  const defence = [{ label: 'AC', value: subject.ac }]
  const car = isVehicle(subject) ? subject : rideOf(chase, target)
  if (!car) return defence
  const isWithin = isAboard(car, attacker)
  if (!isVehicle(subject) && !subject.outside && (!isWithin || personOf(chase, attacker).outside)) {
    addModifier(defence, 'cover', coverOf(car, piercesCover(weapon)))
  }
  return isWithin ? defence : withDriving(defence, chase, car, crossing)
}

function attackModifiers(chase: Chase, { attacker, weapon, target, aim, modifier = 0 }: Attack): Modifier[] {
  const modifiers: Modifier[] = []
  const subject = subjectOf(chase, target)
  const person = personOf(chase, attacker)
  const ride = rideOf(chase, attacker)
  addModifier(modifiers, 'attack bonus', person.attackBonus)
  addModifier(modifiers, weapon.name, weapon.attackBonus)
  if (ride?.speed) addModifier(modifiers, 'rough ground', TERRAIN_MODIFIERS[surfaceUnder(chase, ride).terrain])
  addEffects(modifiers, person)
  addEffects(modifiers, ride)
  addModifier(modifiers, 'moving tire', aim && isVehicle(subject) && subject.speed > 0 ? MOVING_TIRE_MODIFIER : 0)
  addModifier(modifiers, 'situation', modifier)
  return modifiers
}

/** The least die that hits: a natural 20 always does, and a natural 1 never. */
export function dieToHit(toHit: readonly Modifier[], defence: readonly Modifier[]): number {
  return Math.min(20, Math.max(2, totalOf(defence) - totalOf(toHit)))
}

export function dieToHitWith(chase: Chase, command: Attack): number {
  return dieToHit(attackModifiers(chase, command), defenceAgainst(chase, command))
}

export function attack(context: RuleContext, command: Attack): void {
  const { chase } = context
  const { attacker, target, weapon } = command
  const toHit = attackModifiers(chase, command)
  const defence = defenceAgainst(chase, command)
  const needs = dieToHit(toHit, defence)
  const die = context.dice.roll({
    for: 'attack',
    by: attacker,
    count: 1,
    sides: 20,
    reading: (face) => face >= needs,
    question: () => attackQuestion(chase, command),
  })
  countShot(chase, command.from)
  context.tell({ type: 'attack', attacker, target, weapon: weapon.name, die, toHit, defence, hits: die >= needs })
  if (die >= needs) context.nest(() => hit(context, command))
}

/** Whether the damage dice cannot matter: nothing gets through, or the tire blows on the lowest roll. */
function isForegone({ rulings }: Chase, car: Vehicle, { weapon, aim }: Attack): boolean {
  if (!aim) return armorFraction(rulings, car.armor, weapon.rating) === 0
  return weapon.blunt || car.tireDamage + leastDamage(weapon.damage) >= TIRE_HP[car.tires]
}

function hit(context: RuleContext, command: Attack): void {
  const { attacker, target, weapon, aim } = command
  const { chase } = context
  const subject = subjectOf(chase, target)
  const { rolled, total } = rollDamage(
    context,
    weapon,
    attacker,
    'O5',
    isVehicle(subject) && isForegone(chase, subject, command),
  )
  context.tell({ type: 'weaponDamage', attacker, notation: weapon.damage, rolled, total })
  const cause: Cause = { kind: 'shot', weapon: weapon.name, other: attacker }
  const before = subject.hp
  if (!isVehicle(subject)) injure(context, subject, total, cause, null, null)
  else if (aim) damageTire(context, subject, weapon.blunt ? 0 : total, cause)
  else {
    const fraction = armorFraction(chase.rulings, subject.armor, weapon.rating)
    damageVehicle(context, subject, { cause, rolled: total, multiplier: 1, fraction })
  }
  // A wreck that follows a blown tire costs hit points too, but not to the weapon.
  if (!aim && subject.hp < before) ignite(context, subject, weapon)
}

function attackQuestion(chase: Chase, command: Attack): Question {
  const toHit = attackModifiers(chase, command)
  const defence = defenceAgainst(chase, command)
  const [bonus, ac] = [totalOf(toHit), totalOf(defence)]
  const target = subjectOf(chase, command.target).name + (command.aim ? '’s tire' : '')
  return {
    title: `${personOf(chase, command.attacker).name}, roll a d20 to hit ${target}`,
    topic: 'Attack',
    rule: 'O5',
    needs: `${dieToHit(toHit, defence)}+`,
    modifiers: toHit,
    working: [`AC ${figure(ac)} at ${signed(bonus)}`, `${figure(ac)}${term(-bonus)} = ${figure(ac - bonus)}`],
    stakes: `Against ${formatDefence(defence)}.`,
  }
}

/** "AC 10, cover +6, driver’s Dex +1" */
export function formatDefence([base, ...bonuses]: readonly Modifier[]): string {
  return [base && `${base.label} ${figure(base.value)}`, formatModifiers(bonuses)].filter(Boolean).join(', ')
}
