import type { PastImport } from '../campaign/imports'
import { type Choices, choicesSchema } from './choices'
import type { Grid } from './grid'

// A campaign remembers each list that it has imported, so that the next import of it asks nothing twice.

export function digestOf(value: unknown): string {
  const text = JSON.stringify(value)
  let [low, high] = [0x811c9dc5, 0x1b873593]
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193)
    high = Math.imul(high ^ text.charCodeAt(index), 0x5bd1e995) ^ (low >>> 15)
  }
  return `in-${(low >>> 0).toString(36)}${(high >>> 0).toString(36)}`
}

/** The earlier import that has these headers and shares most rows or names. Two lists may have the same headers. */
export function recall({ headers, rows }: Grid, imports: readonly PastImport[]): PastImport | undefined {
  const alike = imports.filter((past) => past.headers === digestOf(headers))
  const texts = new Set<unknown>(alike.length > 0 ? rows.flatMap(({ cells }) => [digestOf(cells), ...cells]) : [])
  const shared = (past: PastImport): number =>
    past.rows.filter(({ digest, given }) => texts.has(digest) || texts.has(given.name)).length
  return alike.filter(shared).sort((a, b) => shared(b) - shared(a))[0]
}

/** What the user says now, over what they said last time. */
export function withRemembered(now: Choices, past: PastImport | undefined): Choices {
  const then = choicesSchema.safeParse(past?.choices).data
  if (!then || (now.kind && now.kind !== 'nothing' && now.kind !== then.kind)) return now
  const { speedUnit, insist } = now.speedUnit ? now : then
  return { ...now, kind: now.kind ?? then.kind, columns: { ...then.columns, ...now.columns }, speedUnit, insist }
}
