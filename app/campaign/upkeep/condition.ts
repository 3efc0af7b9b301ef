import type { Subject, Weapon } from '../../encounter/cast'
import { isVehicle } from '../../encounter/chase'
import type { System } from '../../encounter/system'
import { systemOf } from '../../systems'
import { fieldLabel, valueInWords } from '../../words'
import type { Campaign, FieldChange } from '../campaign'
import { withValues } from '../records'
import { type Ailment, type Care, type Condition, type Remedy, remedy } from './upkeep'

const FIRED = 'fired:'

export function isAmmunition(field: string): boolean {
  return field.startsWith(FIRED)
}

function careOf({ upkeep }: System, subject: Subject): Care<Subject> {
  return isVehicle(subject) ? upkeep.vehicle : upkeep.person
}

type LimitedWeapon = Weapon & { shots: number }

function isLimited(weapon: Weapon): weapon is LimitedWeapon {
  return weapon.shots !== null
}

/** Keyed by name and not by slot, so that the count finds its weapon after the list has been edited. */
export function limitedWeapons({ weapons }: Subject): Map<string, LimitedWeapon> {
  const keyed = new Map<string, LimitedWeapon>()
  for (const weapon of weapons.filter(isLimited)) {
    let key = FIRED + weapon.name
    for (let nth = 2; keyed.has(key); nth++) key = `${FIRED}${weapon.name} (${nth})`
    keyed.set(key, weapon)
  }
  return keyed
}

function spentWeapons(subject: Subject): [string, Weapon][] {
  return [...limitedWeapons(subject)].filter(([, weapon]) => weapon.fired > 0)
}

export function conditionOf(system: System, subject: Subject): Condition {
  const fired = [...limitedWeapons(subject)].map(([key, weapon]) => [key, weapon.fired])
  return { ...careOf(system, subject).condition(subject), ...Object.fromEntries(fired) }
}

/** The record without its condition, which its schema then fills in as sound. XP is earned, and stays. */
export function unworn(system: System, subject: Subject): object {
  const worn = careOf(system, subject).condition(subject)
  const figures = Object.entries(subject).filter(([field]) => field === 'xp' || !(field in worn))
  return { ...Object.fromEntries(figures), weapons: subject.weapons.map((weapon) => ({ ...weapon, fired: 0 })) }
}

/** Its condition once the timed ones have worn off. */
export function restedCondition(system: System, subject: Subject): Condition {
  return { ...conditionOf(system, subject), ...careOf(system, subject).wearsOff(subject) }
}

/** A weapon that only one of the two has is no change of condition. */
export function conditionChanges(was: Condition, now: Condition): FieldChange[] {
  return Object.entries(was).flatMap(([field, before]) => {
    const after = now[field] ?? before
    return after === before ? [] : { field, before, after }
  })
}

export function changesOf(system: System, was: Subject, now: Subject): FieldChange[] {
  return conditionChanges(conditionOf(system, was), conditionOf(system, now))
}

export function withCondition(campaign: Pick<Campaign, 'rules'>, subject: Subject, condition: Condition): Subject {
  const changes = conditionChanges(conditionOf(systemOf(campaign.rules), subject), condition)
  if (changes.length === 0) return subject
  const keys = new Map<Weapon, string>([...limitedWeapons(subject)].map(([key, weapon]) => [weapon, key]))
  const weapons = subject.weapons.map((weapon) => ({
    ...weapon,
    fired: condition[keys.get(weapon) ?? ''] ?? weapon.fired,
  }))
  const fields = changes.filter(({ field }) => !isAmmunition(field)).map(({ field, after }) => [field, after])
  const values = { ...Object.fromEntries(fields), weapons }
  // The maximum may have been raised for one chase only.
  if ('maxHp' in subject && values.hp > subject.maxHp) values.hp = subject.maxHp
  return withValues(campaign, subject, values)
}

/** What is wrong with it, worst first. */
export function ailmentsOf(system: System, subject: Subject): Ailment[] {
  const empty = subject.weapons.filter(({ shots, fired }) => shots !== null && fired >= shots)
  return [
    ...careOf(system, subject).ailments(subject),
    ...empty.map(({ name }): Ailment => ({ text: `${name} empty`, tone: 'skid' })),
  ]
}

/** What can be done to it now. */
export function remediesOf(system: System, subject: Subject): Remedy[] {
  const spent = spentWeapons(subject)
  const reload = remedy('reload', 'Reload', 'Reloaded', Object.fromEntries(spent.map(([key]) => [key, 0])))
  const remedies = careOf(system, subject).remedies(subject)
  const mending = [...remedies.filter(({ kind }) => kind === 'repair'), ...(spent.length > 0 ? [reload] : [])]
  if (isVehicle(subject) && mending.length > 1) mending.push(overhaul(system, subject))
  return [...mending, ...remedies.filter(({ kind }) => kind !== 'repair')]
}

function overhaul(system: System, vehicle: Subject): Remedy {
  return {
    ...remedy('overhaul', 'All of these', 'Overhauled', {}),
    effect: () => ({ values: conditionOf(system, system.schemas.vehicle.parse(unworn(system, vehicle))) }),
  }
}

/** "Hit points", "Blown tires", "Shots fired from Shotgun". */
export function fieldInWords(field: string): string {
  return isAmmunition(field) ? `Shots fired from ${field.slice(FIRED.length)}` : fieldLabel(field)
}

/** "Hit points 44 → 15" */
export function changeInWords({ field, before, after }: FieldChange): string {
  return `${fieldInWords(field)} ${valueInWords(before)} → ${valueInWords(after)}`
}
