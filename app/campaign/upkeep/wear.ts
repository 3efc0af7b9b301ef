import type { Subject, Weapon } from '../../encounter/cast'
import { isVehicle } from '../../encounter/chase'
import type { System } from '../../encounter/system'
import { FIRED, fieldInWords, isAmmunition, MOUNTED, partsOf, weaponField } from '../../encounter/wear-fields'
import type { RuleSet } from '../../rule-set/rule-set'
import { type Ailment, type Care, type Remedy, remedy, type Wear } from '../../rule-set/upkeep'
import { systemOf } from '../../systems'
import { valueInWords } from '../../text/words'
import type { Campaign, FieldChange } from '../campaign'
import { withValues } from '../records'

export const RELOAD = 'reload'
export const OVERHAUL = 'overhaul'

function careOf({ upkeep }: RuleSet, subject: Subject): Care<Subject> {
  return isVehicle(subject) ? upkeep.vehicle : upkeep.person
}

type LimitedWeapon = Weapon & { shots: number }

function isLimited(weapon: Weapon): weapon is LimitedWeapon {
  return weapon.shots !== null
}

/** By their keys in the record's wear. */
export function limitedWeapons({ weapons }: Subject): Map<string, LimitedWeapon> {
  return new Map(weapons.filter(isLimited).map((weapon) => [weaponField(FIRED, weapon.id), weapon]))
}

export function spentWeapons(subject: Subject): [string, Weapon][] {
  return [...limitedWeapons(subject)].filter(([, weapon]) => weapon.fired > 0)
}

export function wearOf(system: RuleSet, subject: Subject): Wear {
  const fired = [...limitedWeapons(subject)].map(([key, weapon]) => [key, weapon.fired])
  return { ...careOf(system, subject).wear(subject), ...Object.fromEntries(fired) }
}

/** The record without its condition, which its schema then fills in as sound. XP is earned, and stays. */
export function unworn(system: RuleSet, subject: Subject): object {
  const worn = careOf(system, subject).wear(subject)
  const figures = Object.entries(subject).filter(([field]) => field === 'xp' || !(field in worn))
  return { ...Object.fromEntries(figures), weapons: subject.weapons.map((weapon) => ({ ...weapon, fired: 0 })) }
}

/** The fields that undo all the wear of a record or of a member of a chase. */
export function asGoodAsNew(system: RuleSet, subject: Subject): object {
  const schema = isVehicle(subject) ? system.schemas.vehicle : system.schemas.person
  const sound = schema.parse(unworn(system, recordOf(system, subject)))
  const changes = wearChanges(careOf(system, subject).wear(subject), wearOf(system, sound))
  return { ...Object.fromEntries(changes.map(({ field, after }) => [field, after])), weapons: sound.weapons }
}

/** Its condition once the timed ones have worn off. */
export function restedWear(system: RuleSet, subject: Subject): Wear {
  return { ...wearOf(system, subject), ...careOf(system, subject).wearsOff(subject) }
}

/** A weapon that only one of the two has is no change of condition. */
export function wearChanges(was: Wear, now: Wear): FieldChange[] {
  return Object.entries(was).flatMap(([field, before]) => {
    const after = now[field] ?? before
    return after === before ? [] : { field, before, after }
  })
}

/** Changes of wear as a service record keeps them, where a weapon goes by the name that it had at the time. */
export function namedChanges(subject: Subject, changes: readonly FieldChange[]): FieldChange[] {
  const weapons = limitedWeapons(subject)
  return changes.map((change) => {
    const weapon = weapons.get(change.field)
    return weapon ? { ...change, field: weaponField(FIRED, weapon.name), weapon: weapon.id } : change
  })
}

/** What a recorded change is to, whatever its weapon has been called since. */
export function keyOf({ field, weapon }: FieldChange): string {
  return weapon === undefined ? field : weaponField(partsOf(field).field, weapon)
}

export function changesOf(system: RuleSet, was: Subject, now: Subject): FieldChange[] {
  return namedChanges(now, wearChanges(wearOf(system, was), wearOf(system, now)))
}

export function withWear(campaign: Pick<Campaign, 'rules'>, subject: Subject, wear: Wear): Subject {
  const changes = wearChanges(wearOf(systemOf(campaign.rules), subject), wear)
  if (changes.length === 0) return subject
  const weapons = subject.weapons.map((weapon) => ({
    ...weapon,
    fired: (isLimited(weapon) ? wear[weaponField(FIRED, weapon.id)] : undefined) ?? weapon.fired,
  }))
  const fields = changes.filter(({ field }) => !isAmmunition(field)).map(({ field, after }) => [field, after])
  const values = { ...Object.fromEntries(fields), weapons }
  // The maximum may have been raised for one chase only.
  if ('maxHp' in subject && values.hp > subject.maxHp) values.hp = subject.maxHp
  return withValues(campaign, subject, values)
}

/** What is wrong with it, worst first. */
export function ailmentsOf(system: RuleSet, subject: Subject): Ailment[] {
  const empty = subject.weapons.filter(({ shots, fired }) => shots !== null && fired >= shots)
  return [
    ...careOf(system, subject).ailments(subject),
    ...empty.map(({ name }): Ailment => ({ text: `${name} empty`, tone: 'skid' })),
  ]
}

/** What can be done to it now. */
export function remediesOf(system: RuleSet, subject: Subject): Remedy[] {
  const spent = spentWeapons(subject)
  const reload = remedy(RELOAD, 'Reload', 'Reloaded', Object.fromEntries(spent.map(([key]) => [key, 0])))
  const remedies = careOf(system, subject).remedies(subject)
  const mending = [...remedies.filter(({ kind }) => kind === 'repair'), ...(spent.length > 0 ? [reload] : [])]
  if (isVehicle(subject) && mending.length > 1) mending.push(overhaul(system, subject))
  return [...mending, ...remedies.filter(({ kind }) => kind !== 'repair')]
}

function overhaul(system: RuleSet, vehicle: Subject): Remedy {
  return {
    ...remedy(OVERHAUL, 'All of these', 'Overhauled', {}),
    effect: () => ({ values: wearOf(system, system.schemas.vehicle.parse(unworn(system, vehicle))) }),
  }
}

/** "Hit points 44 → 15", "Harpoon removed". */
export function changeInWords({ field, before, after }: FieldChange): string {
  const { field: part, weapon } = partsOf(field)
  if (part === MOUNTED) return `${weapon} ${after ? 'mounted' : 'removed'}`
  return `${fieldInWords(field)} ${valueInWords(before)} → ${valueInWords(after)}`
}

/** A member of a chase without the fields that only a chase has, such as where it began the round. */
export function recordOf<S extends Subject>({ schemas }: System, member: S): S {
  const issues = (isVehicle(member) ? schemas.vehicle : schemas.person).safeParse(member).error?.issues ?? []
  const record = { ...member }
  for (const issue of issues) {
    if (issue.code === 'unrecognized_keys') for (const key of issue.keys) Reflect.deleteProperty(record, key)
  }
  return record
}
