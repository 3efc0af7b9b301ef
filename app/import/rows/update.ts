import { isStandIn, type PastRow } from '../../campaign/imports'
import type { Values } from '../../cells/reading'
import type { Subject } from '../../encounter/cast'
import { isObject } from '../../input/json'
import { textOf } from './match'

/**
 * A record with what has changed in the file since its `past` row, and so with every edit and repair made meanwhile.
 * Without a past row, whatever differs from the record has changed.
 */
export function withChanges(existing: Subject, values: Values, typed: PastRow['typed'], past?: PastRow): Values {
  if (isStandIn(existing)) return values
  const before: Values = past?.given ?? { ...existing }
  const changes = Object.fromEntries(
    Object.entries(values).filter(([key]) =>
      typed?.[key] === undefined ? textOf(values, key) !== textOf(before, key) : typed[key] !== past?.typed?.[key],
    ),
  )
  if (changes.weapons)
    changes.weapons = rearmed(listOf(existing.weapons), listOf(before.weapons), listOf(values.weapons))
  const record: Values = { ...existing }
  // Damage stays as it is when only the maximum changes.
  if (changes.maxHp && Number(record.hp) > 0) {
    const [hp, most] = [Number(record.hp), Number(changes.maxHp)]
    record.hp = values.hp === undefined ? Math.max(1, hp + most - Number(record.maxHp)) : Math.min(hp, most)
  }
  return { ...record, ...changes }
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
      ([detail]) => detail !== 'id' && textOf(weapon, detail) !== textOf(old.get(key) ?? {}, detail),
    )
    if (changes.length > 0) weapons.set(key, { ...(weapons.get(key) ?? weapon), ...Object.fromEntries(changes) })
  }
  return [...weapons.values()]
}
