import { ailmentsOf } from '../../app/campaign/upkeep/wear'
import type { Subject } from '../../app/encounter/cast'
import { hitPointsOf } from '../../app/encounter/cast'
import type { RuleSet } from '../../app/rule-set/rule-set'
import { fitTo, foldText, matcher } from '../../app/text/search'

export interface ListView {
  query: string
  show: 'active' | 'ailing' | 'archived' | 'deleted'
  tag: string | null
  sort: 'tag' | 'name' | 'condition' | 'newest'
}

export const WHOLE_LIST: ListView = { query: '', show: 'active', tag: null, sort: 'tag' }

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' })
const folded = new WeakMap<Subject, string>()

export function isActive(record: Subject): boolean {
  return !record.archived && record.deletedAt === null
}

export function isPlayer(record: Subject): boolean {
  return 'player' in record && record.player
}

export function byName(one: { name: string }, other: { name: string }): number {
  return collator.compare(one.name, other.name)
}

export function tagsIn(records: readonly Subject[]): string[] {
  return [...new Set(records.flatMap((record) => (record.deletedAt ? [] : record.tags)))].sort(collator.compare)
}

function searchText(record: Subject): string {
  const text =
    folded.get(record) ??
    foldText([record.name, record.description, ...record.tags, isPlayer(record) ? 'player' : ''].join(' '))
  folded.set(record, text)
  return text
}

function statusOf(record: Subject): ListView['show'] {
  if (record.deletedAt) return 'deleted'
  return record.archived ? 'archived' : 'active'
}

/** Higher is worse: out of action, then by the share of hit points lost, then by lesser troubles. */
function severity(system: RuleSet, record: Subject): number {
  const ailments = ailmentsOf(system, record)
  const points = hitPointsOf(record)
  const lost = points ? 1 - points.hp / points.maxHp : 0
  return (ailments[0]?.tone === 'harm' ? 100 : 0) + lost + ailments.length / 100
}

function ranked<R>(records: R[], rank: (record: R) => number): R[] {
  return records
    .map((record) => ({ record, rank: rank(record) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ record }) => record)
}

/** The rows of a list. `companions` are searched with a record: a vehicle's crew, a person's vehicle. */
export function listing<R extends Subject>(
  records: readonly R[],
  view: ListView,
  system: RuleSet,
  companions: (record: R) => Subject[],
): R[] {
  const matches = matcher(view.query)
  const textOf = (record: R): string => [record, ...companions(record)].map(searchText).join(' ')
  const rows = records.filter(
    (record) =>
      (view.show === 'ailing' ? isActive(record) && severity(system, record) > 0 : statusOf(record) === view.show) &&
      (view.tag === null || record.tags.includes(view.tag)) &&
      (view.query === '' || matches(textOf(record))),
  )
  const inOrder = sorted(rows, records, view, system)
  const fit = fitTo(view.query)
  return view.query === '' ? inOrder : ranked(inOrder, (record) => fit(foldText(record.name), textOf(record)))
}

function sorted<R extends Subject>(rows: R[], records: readonly R[], view: ListView, system: RuleSet): R[] {
  if (view.sort === 'newest') return rows.reverse()
  if (view.sort === 'name') return rows.sort(byName)
  if (view.sort === 'condition') return ranked(rows, (record) => -severity(system, record))
  // Groups and their rows keep the order in which they were added, so that the party stays at the top.
  const places = new Map([...new Set(records.map(({ tags }) => tags[0]))].map((tag, place) => [tag, place]))
  places.set(undefined, places.size)
  return ranked(rows, ({ tags }) => places.get(tags[0]) ?? 0)
}
