import type { Campaign } from '../campaign/campaign'
import type { Edit } from '../campaign/edits'
import { isStandIn, type PastImport, type PastRow } from '../campaign/imports'
import type { Subject } from '../encounter/cast'
import { isVehicle } from '../encounter/chase'
import type { Library } from '../library/library'
import { groupedBy } from '../text/groups'
import type { Choices, RowAction } from './choices'
import { type Mapping, recognise } from './columns/recognise'
import { Survey } from './columns/survey'
import { likelyKind } from './columns/topic'
import type { RecordSpec, Specs } from './fields'
import { type Grid, KINDS, type Kind } from './grid'
import { digestOf, recall, withRemembered } from './memory'
import { complete, defaulter } from './rows/complete'
import { drafter } from './rows/draft'
import { type Candidate, foldedName, match } from './rows/match'
import { Seating } from './rows/seating'
import { type Match, updateOf } from './rows/update'

/** As much of a campaign as an import looks at. */
export type Roster = Pick<Campaign, 'rules' | 'vehicles' | 'people' | 'imports'> & { crews: { id: string }[] }

export interface Tools {
  specs: Specs
  library: Library
}

export interface PlannedRow extends Candidate {
  match: Match | undefined
  action: RowAction
  /** Placeholders for those aboard an exported vehicle who have not been imported yet. */
  standIns: { id: string }[]
  remembered: PastRow
}

/** What importing one grid would do. It has no rows while a question is open, or if it is left out. */
export interface Plan {
  survey: Survey
  spec: RecordSpec
  mapping: Mapping
  choices: Choices
  past: PastImport | undefined
  leftOut: boolean
  rows: PlannedRow[]
  seating: Seating
}

/** What the grids of one file share as they are planned. */
interface SoFar {
  roster: Roster
  claimed: Set<Subject>
  taken: Set<string>
  /** How many rows have had each digest of their values. */
  twins: Map<string, number>
  /** The row that each record was last imported from. */
  origins: Map<string | null, PastRow>
}

/** Works out an import, and changes nothing. `said` goes with `grids` by index. */
export function planImport(grids: Grid[], said: Choices[], roster: Roster, { specs, library }: Tools): Plan[] {
  const soFar: SoFar = {
    roster,
    claimed: new Set(),
    taken: new Set([...roster.vehicles, ...roster.people, ...roster.crews].map(({ id }) => id)),
    twins: new Map(),
    origins: new Map(roster.imports.flatMap(({ rows }) => rows.map((row) => [row.record, row]))),
  }
  const seating = new Seating(roster)
  let unclaimed = roster.imports
  const plans = grids.map((grid, index): Plan => {
    const past = recall(grid, unclaimed)
    unclaimed = unclaimed.filter((one) => one !== past)
    const choices = withRemembered(said[index] ?? {}, past)
    const { kind, columns } = choices
    const survey = new Survey(grid, choices)
    const spec = specs[grid.kind ?? (kind !== 'nothing' ? kind : undefined) ?? likelyKind(survey)]
    const mapping = recognise(survey, spec, columns)
    return { survey, spec, mapping, choices, past, leftOut: kind === 'nothing', rows: [], seating }
  })
  // People first, so that vehicles can seat them.
  for (const plan of plans.toSorted((a, b) => KINDS.indexOf(b.spec.kind) - KINDS.indexOf(a.spec.kind))) {
    if (!plan.leftOut && plan.mapping.questions.length === 0) plan.rows = planRows(plan, soFar, library)
  }
  return plans
}

function candidatesOf(plan: Plan, soFar: SoFar, library: Library): Candidate[] {
  const { survey, spec, mapping, choices, past, seating } = plan
  const draftOf = drafter(survey, spec, mapping)
  const defaultsOf = defaulter(spec, library, survey.grid.cells === 'exact')
  const byDigest = groupedBy(past?.rows ?? [], ({ digest }) => digest)
  const byName = new Map(past?.rows.toReversed().map((row) => [row.given.name, row]))
  const isExport = mapping.own && mapping.columns.has('id')
  return survey.grid.rows.map((row, index) => {
    const digest = digestOf(row.cells)
    const before = byDigest.get(digest)?.shift()
    const cells = choices.rows?.[index]?.cells
    const typed = cells ? { ...before?.typed, ...cells } : before?.typed
    const draft = draftOf(row, typed)
    const { template, values } = defaultsOf(draft)
    // An id that depends only on what a row says finds its record again, even once renamed.
    const stem = digestOf(draft.values)
    const twin = soFar.twins.set(stem, (soFar.twins.get(stem) ?? 0) + 1).get(stem)
    const { id, ...stated } = draft.values
    draft.values = stated
    if (spec.kind === 'vehicles') seating.resolve(draft, isExport ? soFar.taken : undefined)
    const record =
      stated.name === undefined ? null : complete(spec, draft, values, twin === 1 ? stem : `${stem}-${twin}`)
    // An export leaves out the details that a weapon has by default.
    if (isExport && record && stated.weapons) stated.weapons = record.weapons
    const inFile = typed && draftOf(row).values
    const given = Object.fromEntries(
      Object.entries(stated).map(([key, value]) => [key, typed?.[key] === undefined ? value : (inFile?.[key] ?? null)]),
    )
    const ownId = typeof id === 'string' && /^\S.{0,199}$/s.test(id) ? id : undefined
    const namesake = byName.get(given.name)
    return { draft, record, template, ownId, before, namesake, remembered: { digest, given, typed } }
  })
}

function planRows(plan: Plan, soFar: SoFar, library: Library): PlannedRow[] {
  const { spec, mapping, choices, past, seating } = plan
  const candidates = candidatesOf(plan, soFar, library)
  const matches = match(candidates, soFar.roster[spec.kind], soFar.claimed)
  return candidates.map((row, index): PlannedRow => {
    const existing = matches[index]
    // An export that is new to the campaign is compared with the record itself, and not with an earlier import.
    const origins = past || !mapping.own ? soFar.origins : undefined
    const match = existing && updateOf(spec, row, existing, origins?.get(existing.id))
    const wanted = choices.rows?.[index]?.action ?? usualAction(row, match, choices.changed)
    const record = match && wanted !== 'add' ? match.updated : row.record
    const action = !record || (wanted === 'update' && !match) ? 'skip' : wanted
    if (record && action === 'add') record.id = freeId(record.id, row, soFar.taken)
    if (action === 'add' && !match && row.ownId && record?.id !== row.ownId) {
      row.draft.problems.push({ key: 'id', cell: row.ownId, fault: 'is the id of another record, so it is replaced' })
    }
    const stored = action === 'skip' ? existing : record
    if (stored && !isVehicle(stored)) seating.meet(stored, row.ownId)
    const standIns = record && action !== 'skip' && isVehicle(record) ? seating.board(record, row.draft) : []
    for (const { id } of standIns) soFar.taken.add(id)
    const became = action === 'skip' && match?.differences.length ? null : (stored?.id ?? null)
    return { ...row, record, match, action, standIns, remembered: { ...row.remembered, record: became } }
  })
}

/** Nothing is overwritten unasked: a namesake comes in beside the record, and a record imported before is left. */
function usualAction({ draft, record, ownId, before }: Candidate, match?: Match, changed?: RowAction): RowAction {
  if (!match || !record) return draft.oddity !== null || before?.record === null ? 'skip' : 'add'
  const { existing, differences } = match
  if (isStandIn(existing)) return 'update'
  if (differences.length === 0) return 'skip'
  const isKnown =
    before || existing.id === record.id || (existing.id === ownId && foldedName(existing) === foldedName(record))
  return changed ?? (isKnown || draft.oddity !== null ? 'skip' : 'add')
}

function freeId(stem: string, { ownId }: Candidate, taken: Set<string>): string {
  let id = ownId !== undefined && !taken.has(ownId) ? ownId : stem
  for (let copy = 2; taken.has(id); copy++) id = `${stem}-copy-${copy}`
  taken.add(id)
  return id
}

/** The rows of an earlier import stay remembered until another row takes over their record. */
function memoryOf({ survey: { grid }, spec, choices, past, leftOut, rows }: Plan, encoding?: string): PastImport {
  const now = leftOut
    ? grid.rows.map(({ cells }) => ({ digest: digestOf(cells), record: null, given: {} }))
    : rows.map((row) => row.remembered)
  const taken = new Set([null, ...now.map(({ record }) => record)])
  const { kind = spec.kind, columns, speedUnit, insist } = choices
  return {
    id: past?.id ?? digestOf([grid.headers, now]),
    headers: digestOf(grid.headers),
    choices: JSON.parse(JSON.stringify({ kind, columns, speedUnit, insist, encoding })),
    rows: [...now, ...(past?.rows.filter(({ record }) => !taken.has(record)) ?? [])],
  }
}

/** The whole import as one edit, and so one undo; null if it would change nothing. */
export function editOf(plans: Plan[], fileName: string, encoding?: string): Edit | null {
  const recordsOf = (kind: Kind): Subject[] =>
    plans
      .filter(({ spec }) => spec.kind === kind)
      .flatMap(({ rows }) => rows.flatMap(({ record, action }) => (record && action !== 'skip' ? record : [])))
  const standIns = plans.flatMap(({ rows }) => rows.flatMap((row) => row.standIns))
  const [vehicles, people] = [recordsOf('vehicles'), [...recordsOf('people'), ...standIns]]
  if (vehicles.length + people.length === 0) return null
  const imports = plans
    .filter(({ rows, leftOut }) => leftOut || rows.length > 0)
    .map((plan) => memoryOf(plan, encoding))
  return { type: 'put', label: `Import ${fileName}`, vehicles, people, imports }
}
