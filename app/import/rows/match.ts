import { byId, undeleted } from '../../campaign/records'
import type { Subject } from '../../encounter/cast'
import { groupsOf } from '../grid'

/** A row as a record, and the fields that the file itself gave. */
export interface Candidate {
  record: Subject
  given: string[]
  /** The id that an export gave it. */
  ownId: string | undefined
  /** The record that this very row became last time, and else the one that a row of its name did. */
  became: string | null | undefined
  namesakeBecame: string | null | undefined
}

export function textOf(record: object, key: string): string {
  const value: unknown = Reflect.get(record, key)
  return typeof value === 'string' ? value.trim() : JSON.stringify(value)
}

export function nameOf({ name }: Subject): string {
  return name.normalize().trim().toLowerCase()
}

/** Pairs rows with records. A record goes to one row only and is then `claimed`, so twins in a file stay twins. */
export function match(rows: (Candidate | null)[], records: Subject[], claimed: Set<Subject>): (Subject | undefined)[] {
  const living = undeleted(records)
  // Each group is kept last first, so that `pop` takes them in order.
  const [withId, withName] = [byId(living), groupsOf(living.toReversed(), nameOf)]
  const withContent = new Map<string, Map<string, Subject[]>>()
  const next = (group: Subject[] = []): Subject | undefined => {
    let record = group.pop()
    while (record && claimed.has(record)) record = group.pop()
    return record
  }
  const sameAs = ({ record, given }: Candidate): Subject[] | undefined => {
    const contentOf = (one: Subject): string => given.map((key) => textOf(one, key)).join('\0')
    const [shape, namesakes] = [`${nameOf(record)}\0${given}`, withName.get(nameOf(record))]
    if (namesakes && !withContent.has(shape)) withContent.set(shape, groupsOf(namesakes, contentOf))
    return withContent.get(shape)?.get(contentOf(record))
  }
  // Surer ways of matching get their pick first, over all the rows.
  const ways: ((row: Candidate) => Subject | undefined)[] = [
    ({ became }) => withId.get(became ?? ''),
    ({ record }) => withId.get(record.id),
    ({ ownId }) => withId.get(ownId ?? ''),
    (row) => next(sameAs(row)),
    ({ namesakeBecame }) => withId.get(namesakeBecame ?? ''),
    ({ record }) => next(withName.get(nameOf(record))),
  ]
  const matches: (Subject | undefined)[] = []
  for (const find of ways) {
    for (const [index, row] of rows.entries()) {
      const existing = row && !matches[index] && find(row)
      if (!existing || claimed.has(existing)) continue
      claimed.add(existing)
      matches[index] = existing
    }
  }
  return matches
}
