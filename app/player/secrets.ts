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

/** A copy of the chase that holds no secret thing, and in whose lists of ids all are of things that it does hold. */
export function withoutSecrets(chase: Chase, secrets: Secrets): Chase {
  const isOpen = (item: unknown): boolean => !isRecord(item) || !secrets.has(String(item.id))
  const things = Object.values(chase).flat().filter(isRecord).filter(isOpen)
  const known = new Set(things.map(({ id }) => id))
  const mayStay = (item: unknown): boolean => (typeof item === 'string' ? known.has(item) : isOpen(item))
  return JSON.parse(JSON.stringify(chase, (_, part: unknown) => (Array.isArray(part) ? part.filter(mayStay) : part)))
}
