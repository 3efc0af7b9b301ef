import type { PastRow } from '../../campaign/imports'
import { byId, undeleted } from '../../campaign/records'
import type { Subject } from '../../encounter/cast'
import { groupedBy } from '../../text/groups'
import type { Draft } from './draft'

/** A row as a record of its own, before it is matched. */
export interface Candidate {
  draft: Draft
  /** Null if the row cannot be stored. */
  record: Subject | null
  /** The starter vehicle that fills its gaps. */
  template: string | null
  /** The id that an export gave it. */
  ownId: string | undefined
  /** This very row in the last import, and a row of its name there. */
  before: PastRow | undefined
  namesake: PastRow | undefined
  remembered: Omit<PastRow, 'record'>
}

export function fieldText(record: object, key: string): string {
  const value: unknown = Reflect.get(record, key)
  return typeof value === 'string' ? value.trim() : JSON.stringify(value)
}

export function foldedName({ name }: Subject): string {
  return name.normalize().trim().toLowerCase()
}

/** Pairs rows with records. A record goes to one row only and is then `claimed`, so twins in a file stay twins. */
export function match(rows: Candidate[], records: Subject[], claimed: Set<Subject>): (Subject | undefined)[] {
  const living = undeleted(records)
  // Each group is kept last first, so that `pop` takes them in order.
  const [withId, withName] = [byId(living), groupedBy(living.toReversed(), foldedName)]
  const withContent = new Map<string, Map<string, Subject[]>>()
  const next = (group: Subject[] = []): Subject | undefined => {
    let record = group.pop()
    while (record && claimed.has(record)) record = group.pop()
    return record
  }
  const sameAs = (record: Subject, given: string[]): Subject[] | undefined => {
    const contentOf = (one: Subject): string => given.map((key) => fieldText(one, key)).join('\0')
    const [shape, namesakes] = [`${foldedName(record)}\0${given}`, withName.get(foldedName(record))]
    if (namesakes && !withContent.has(shape)) withContent.set(shape, groupedBy(namesakes, contentOf))
    return withContent.get(shape)?.get(contentOf(record))
  }
  // Surer ways of matching get their pick first, over all the rows.
  const ways: ((row: Candidate, record: Subject) => Subject | undefined)[] = [
    ({ before }) => withId.get(before?.record ?? ''),
    (_, { id }) => withId.get(id),
    ({ ownId }) => withId.get(ownId ?? ''),
    ({ draft }, record) => next(sameAs(record, Object.keys(draft.values))),
    ({ namesake }) => withId.get(namesake?.record ?? ''),
    (_, record) => next(withName.get(foldedName(record))),
  ]
  const matches: (Subject | undefined)[] = []
  for (const find of ways) {
    for (const [index, row] of rows.entries()) {
      const existing = row.record && !matches[index] && find(row, row.record)
      if (!existing || claimed.has(existing)) continue
      claimed.add(existing)
      matches[index] = existing
    }
  }
  return matches
}
