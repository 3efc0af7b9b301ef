import { isStandIn, type PastRow } from '../../campaign/imports'
import type { Subject } from '../../encounter/cast'
import type { Values } from '../../input/fields'
import { isObject } from '../../input/json'
import type { RecordSpec } from '../fields'
import { complete } from './complete'
import { type Candidate, fieldText } from './match'

export interface Match {
  existing: Subject
  /** The record after an update, and the fields that differ. */
  updated: Subject
  differences: string[]
}

/** An update takes what has changed in the file since the `past` row, or without one, whatever differs. */
export function updateOf(spec: RecordSpec, { draft, remembered }: Candidate, existing: Subject, past?: PastRow): Match {
  const [base, values] = isStandIn(existing)
    ? [{}, draft.values]
    : changesTo({ ...existing }, draft.values, remembered.typed, past)
  const updated = complete(spec, { ...draft, values: { ...values } }, base, existing.id) ?? existing
  const differences = Object.keys(updated).filter((key) => fieldText(updated, key) !== fieldText(existing, key))
  return { existing, updated, differences }
}

function changesTo(record: Values, values: Values, typed: PastRow['typed'], past?: PastRow): [Values, Values] {
  const before = past?.given ?? record
  const changes = Object.fromEntries(
    Object.entries(values).filter(([key]) =>
      typed?.[key] === undefined
        ? fieldText(values, key) !== fieldText(before, key)
        : typed[key] !== past?.typed?.[key],
    ),
  )
  if (changes.weapons) changes.weapons = rearmed(listOf(record.weapons), listOf(before.weapons), listOf(values.weapons))
  // Damage stays as it is when only the maximum changes.
  if (changes.maxHp && Number(record.hp) > 0) {
    const [hp, most] = [Number(record.hp), Number(changes.maxHp)]
    record.hp = values.hp === undefined ? Math.max(1, hp + most - Number(record.maxHp)) : Math.min(hp, most)
  }
  return [record, changes]
}

function listOf(weapons: unknown): Values[] {
  return Array.isArray(weapons) ? weapons.filter(isObject) : []
}

/** Weapons are known by name, and each keeps every detail that the file has not changed. */
function rearmed(carried: Values[], before: Values[], now: Values[]): Values[] {
  const byName = (weapons: Values[]): Map<string, Values> => {
    const keys = weapons.map(({ name = 'Weapon' }) => String(name).toLowerCase())
    return new Map(
      weapons.map((one, at) => [`${keys[at]} ${keys.slice(0, at).filter((key) => key === keys[at]).length}`, one]),
    )
  }
  const [weapons, old, fresh] = [byName(carried), byName(before), byName(now)]
  for (const key of old.keys()) if (!fresh.has(key)) weapons.delete(key)
  for (const [key, weapon] of fresh) {
    const changes = Object.entries(weapon).filter(
      ([detail]) => detail !== 'id' && fieldText(weapon, detail) !== fieldText(old.get(key) ?? {}, detail),
    )
    if (changes.length > 0) weapons.set(key, { ...(weapons.get(key) ?? weapon), ...Object.fromEntries(changes) })
  }
  return [...weapons.values()]
}
