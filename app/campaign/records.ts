import type { Person, Subject, Vehicle } from '../encounter/cast'
import { isVehicle } from '../encounter/chase'
import { Refusal } from '../input/refusal'
import { systemOf } from '../systems'
import { fieldLabel, figure } from '../text/words'
import type { Campaign } from './campaign'

export function undeleted<T extends { deletedAt: string | null }>(records: readonly T[]): T[] {
  return records.filter((record) => record.deletedAt === null)
}

export function byId<T extends { id: string }>(things: readonly T[]): Map<string, T> {
  return new Map(things.map((thing) => [thing.id, thing]))
}

/** A campaign's lists are replaced and never changed, so each is indexed once. */
const indexes = new WeakMap<readonly Subject[], Map<string, Subject>>()

function indexOf(records: readonly Subject[]): Map<string, Subject> {
  const index = indexes.get(records) ?? byId(records)
  indexes.set(records, index)
  return index
}

export function findSubject(campaign: Pick<Campaign, 'vehicles' | 'people'>, id: string): Subject | undefined {
  return indexOf(campaign.vehicles).get(id) ?? indexOf(campaign.people).get(id)
}

export function gone(what: string): never {
  throw new Refusal(`That ${what} is no longer in the campaign.`)
}

/** Each takes the place of the one with its id, or goes at the end. */
export function withPut<T extends { id: string }>(list: T[], put: readonly T[]): T[] {
  if (put.length === 0) return list
  return [...byId([...list, ...put]).values()]
}

/** Checks the record with these values in it against its system's schema. A refusal names the field in words. */
export function withValues({ rules }: Pick<Campaign, 'rules'>, subject: Subject, values: object): Subject {
  const { schemas } = systemOf(rules)
  const result = (isVehicle(subject) ? schemas.vehicle : schemas.person).safeParse({ ...subject, ...values })
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw new Refusal(`${subject.name}: ${fieldLabel(String(issue?.path[0]))} ${issue?.message}.`)
}

export function withSubjects(campaign: Campaign, subjects: readonly Subject[]): Campaign {
  const vehicles = subjects.filter((subject): subject is Vehicle => isVehicle(subject))
  const people = subjects.filter((subject): subject is Person => !isVehicle(subject))
  return { ...campaign, vehicles: withPut(campaign.vehicles, vehicles), people: withPut(campaign.people, people) }
}

type WithHp = { id: string; hp?: number; maxHp?: number }

/** An unhurt record stays unhurt when its maximum changes. */
export function withHpFollowing({ hp, maxHp }: WithHp, values: Record<string, unknown>): Record<string, unknown> {
  const follows = hp !== undefined && hp === maxHp && typeof values.maxHp === 'number'
  return follows ? { hp: values.maxHp, ...values } : values
}

/** A maximum brought down to a damaged record's hit points would make it whole, and the next change would heal it. */
export function whyNotMaxHp({ hp, maxHp }: WithHp, values: Record<string, unknown>): string | undefined {
  if (hp === undefined || hp === maxHp || 'hp' in values || typeof values.maxHp !== 'number') return undefined
  if (values.maxHp > hp) return undefined
  return `That would wipe out the damage. Keep it above ${figure(hp)}, or change the hit points first.`
}

/** Hit points cannot stay above a maximum that has been lowered. */
export function withHpInRange({ hp }: WithHp, values: Record<string, unknown>): Record<string, unknown> {
  return hp !== undefined && typeof values.maxHp === 'number' && values.maxHp < hp
    ? { ...values, hp: values.maxHp }
    : values
}
