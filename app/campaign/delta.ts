import type { Campaign } from './campaign'
import { withPut } from './records'

const FIELDS = ['name', 'rulings', 'date', 'sequence', 'money'] as const
const LISTS = [
  'vehicles',
  'people',
  'crews',
  'templates',
  'presets',
  'repairs',
  'closed',
  'deletedEncounters',
  'imports',
  'payments',
  'vacancies',
  'reopened',
] as const

type Listed = { id: string }
interface ListDelta<T> {
  put: T[]
  drop: string[]
}

/** What differs between two states of a campaign: what a window is sent, and what undo keeps. */
export interface Delta {
  fields: Partial<Pick<Campaign, (typeof FIELDS)[number]>>
  lists: { [List in (typeof LISTS)[number]]?: ListDelta<Campaign[List][number]> }
}

/** Edits share whatever they leave alone, so identity tells what has changed. */
export function deltaBetween(before: Campaign, after: Campaign): Delta {
  const fields = FIELDS.filter((field) => before[field] !== after[field]).map((field) => [field, after[field]])
  const lists = LISTS.filter((list) => before[list] !== after[list])
    .map((list) => [list, listDelta<Listed>(before[list], after[list])] as const)
    .filter(([, { put, drop }]) => put.length + drop.length > 0)
  return { fields: Object.fromEntries(fields), lists: Object.fromEntries(lists) }
}

function listDelta<T extends Listed>(before: T[], after: T[]): ListDelta<T> {
  const old = new Set(before)
  const ids = new Set(after.map(({ id }) => id))
  return { put: after.filter((entry) => !old.has(entry)), drop: before.flatMap(({ id }) => (ids.has(id) ? [] : id)) }
}

export function withDelta(campaign: Campaign, { fields, lists }: Delta): Campaign {
  const changed = LISTS.flatMap((list) => {
    const delta = lists[list]
    if (!delta) return []
    const dropped = new Set(delta.drop)
    return [[list, withPut<Listed>(campaign[list], delta.put).filter(({ id }) => !dropped.has(id))]]
  })
  return { ...campaign, ...fields, ...Object.fromEntries(changed) }
}

export function isEmpty({ fields, lists }: Delta): boolean {
  return Object.keys({ ...fields, ...lists }).length === 0
}
