import { byId, undeleted } from '../../campaign/records'
import type { Values } from '../../cells/reading'
import type { Subject } from '../../encounter/cast'
import { groupsOf } from '../groups'

/** A row as a record, and the fields that the file itself gave. */
export interface Candidate {
  record: Subject
  given: string[]
  /** The id that an export gave it. */
  ownId: string | undefined
}

export interface Match {
  existing: Subject
  /** The given fields that differ. */
  differences: string[]
  /** Whether it is known to be the same record, and not only to have the same name. */
  certain: boolean
}

/** An id that depends on nothing but what a row says, so that the row finds its record again, even once renamed. */
export function fingerprint(values: Values): string {
  const text = JSON.stringify(values)
  let [low, high] = [0x811c9dc5, 0x1b873593]
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193)
    high = Math.imul(high ^ text.charCodeAt(index), 0x5bd1e995) ^ (low >>> 15)
  }
  return `in-${(low >>> 0).toString(36)}${(high >>> 0).toString(36)}`
}

function textOf(record: Subject, key: string): string {
  const value: unknown = Reflect.get(record, key)
  return typeof value === 'string' ? value.trim() : JSON.stringify(value)
}

function nameOf({ name }: Subject): string {
  return name.normalize().trim().toLowerCase()
}

/** Pairs rows with the records of one list. A record goes to one row only, so twins in a file stay twins. */
export class Matcher {
  readonly #byId: Map<string, Subject>
  /** Each group is kept last first, so that `pop` takes them in order. */
  readonly #byName: Map<string, Subject[]>
  readonly #byContent = new Map<string, Map<string, Subject[]>>()
  readonly #claimed = new Set<Subject>()

  constructor(records: readonly Subject[]) {
    const living = undeleted(records)
    this.#byId = byId(living)
    this.#byName = groupsOf(living.toReversed(), nameOf)
  }

  /** Surer ways of matching get their pick first, over all the rows. */
  match(candidates: (Candidate | null)[]): (Match | undefined)[] {
    const matches: (Match | undefined)[] = candidates.map(() => undefined)
    const pass = (
      find: (candidate: Candidate) => Subject | undefined,
      isCertain: (a: Subject, b: Subject) => boolean,
    ): void => {
      for (const [index, candidate] of candidates.entries()) {
        const existing = candidate && !matches[index] ? find(candidate) : undefined
        if (!candidate || !existing || this.#claimed.has(existing)) continue
        this.#claimed.add(existing)
        const differences = candidate.given.filter((key) => textOf(candidate.record, key) !== textOf(existing, key))
        matches[index] = { existing, differences, certain: isCertain(existing, candidate.record) }
      }
    }
    pass(
      ({ record }) => this.#byId.get(record.id),
      () => true,
    )
    pass(
      ({ ownId }) => this.#byId.get(ownId ?? ''),
      (existing, record) => nameOf(existing) === nameOf(record),
    )
    pass(
      (candidate) => this.#next(this.#sameAs(candidate)),
      () => true,
    )
    pass(
      ({ record }) => this.#next(this.#byName.get(nameOf(record))),
      () => false,
    )
    return matches
  }

  #sameAs({ record, given }: Candidate): Subject[] | undefined {
    const namesakes = this.#byName.get(nameOf(record))
    if (!namesakes) return undefined
    const contentOf = (one: Subject): string => given.map((key) => textOf(one, key)).join('\0')
    const shape = `${nameOf(record)}\0${given}`
    const contents = this.#byContent.get(shape) ?? groupsOf(namesakes, contentOf)
    this.#byContent.set(shape, contents)
    return contents.get(contentOf(record))
  }

  #next(group: Subject[] = []): Subject | undefined {
    let record = group.pop()
    while (record && this.#claimed.has(record)) record = group.pop()
    return record
  }
}
