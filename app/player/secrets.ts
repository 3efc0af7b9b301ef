import { occupantIds } from '../encounter/cast'
import { type Chase, castOf } from '../encounter/chase'

/** The names of secret things, by id. */
export type Secrets = Map<string, string>

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

/** Whatever is marked secret, however deep it lies, so that a system's own things need no code here. */
export function markedSecret(value: unknown, found: Secrets = new Map()): Secrets {
  if (!isRecord(value)) return found
  if (value.secret === true && typeof value.id === 'string') found.set(value.id, String(value.name ?? value.id))
  for (const part of Object.values(value)) markedSecret(part, found)
  return found
}

/** What is marked secret, and everyone aboard it. */
export function secretsOf(chase: Chase): Secrets {
  const secrets = markedSecret(chase)
  const { vehicles, people } = castOf(chase)
  const aboard = new Set(vehicles.filter(({ secret }) => secret).flatMap(occupantIds))
  for (const { id, name } of people) if (aboard.has(id)) secrets.set(id, name)
  return secrets
}

/** A copy in which no list holds a secret thing or its id. */
export function withoutSecrets<T>(value: T, secrets: Secrets): T {
  const isSecret = (item: unknown): boolean => secrets.has(String(isRecord(item) ? item.id : item))
  return JSON.parse(
    JSON.stringify(value, (_, part: unknown) => (Array.isArray(part) ? part.filter((item) => !isSecret(item)) : part)),
  )
}
