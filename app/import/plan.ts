import type { Campaign } from '../campaign/campaign'
import type { Edit } from '../campaign/edits'
import { isStandIn } from '../campaign/imports'
import type { Subject } from '../encounter/cast'
import { isVehicle } from '../encounter/chase'
import type { Library } from '../library/library'
import type { Action, Choices } from './choices'
import { type Mapping, recognise } from './columns/recognise'
import { Survey } from './columns/survey'
import { likelyKind } from './columns/topic'
import type { Layout, Layouts } from './fields'
import type { Grid, Kind } from './grid'
import { baseOfUpdate, complete, defaulter } from './rows/complete'
import { type Draft, drafter } from './rows/draft'
import { type Candidate, fingerprint, type Match, Matcher } from './rows/match'
import { Seating } from './rows/seating'

/** As much of a campaign as an import looks at. */
export type Roster = Pick<Campaign, 'rules' | 'vehicles' | 'people'> & { crews: { id: string }[] }

export interface Tools {
  layouts: Layouts
  library: Library
}

export interface PlannedRow {
  draft: Draft
  /** As it will be stored; null if the row cannot be. */
  record: Subject | null
  match: Match | undefined
  action: Action
  /** The starter vehicle that fills its gaps. */
  template: string | null
  /** People who keep the seats of an exported vehicle whose own have not been imported yet. */
  standIns: { id: string }[]
}

/** What importing one grid would do. It has no rows while a question is open, or if it is left out. */
export interface Plan {
  survey: Survey
  layout: Layout
  mapping: Mapping
  leftOut: boolean
  rows: PlannedRow[]
  /** Gives the name of the person with an id. */
  nameOf(id: string): string
}

/** What the grids of one file share as they are planned. */
interface Ledger {
  matchers: Record<Kind, Matcher>
  seating: Seating
  taken: Set<string>
  /** How many rows have had each fingerprint. */
  twins: Map<string, number>
}

/** Works out an import, and changes nothing. `choices` go with `grids` by index. */
export function planImport(grids: Grid[], choices: Choices[], roster: Roster, { layouts, library }: Tools): Plan[] {
  const ledger: Ledger = {
    matchers: { vehicles: new Matcher(roster.vehicles), people: new Matcher(roster.people) },
    seating: new Seating(roster),
    taken: new Set([...roster.vehicles, ...roster.people, ...roster.crews].map(({ id }) => id)),
    twins: new Map(),
  }
  const plans = grids.map((grid, index): Plan => {
    const { kind, columns } = choices[index] ?? {}
    const survey = new Survey(grid, choices[index] ?? {})
    const layout = layouts[grid.kind ?? (kind !== 'nothing' ? kind : undefined) ?? likelyKind(survey)]
    const mapping = recognise(survey, layout, columns)
    return { survey, layout, mapping, leftOut: kind === 'nothing', rows: [], nameOf: (id) => ledger.seating.nameOf(id) }
  })
  // People first, so that vehicles can seat them.
  for (const kind of ['people', 'vehicles']) {
    for (const [index, plan] of plans.entries()) {
      if (plan.layout.kind !== kind || plan.leftOut || plan.mapping.questions.length > 0) continue
      plan.rows = planRows(plan, choices[index] ?? {}, ledger, library)
    }
  }
  return plans
}

function planRows({ survey, layout, mapping }: Plan, choices: Choices, ledger: Ledger, library: Library): PlannedRow[] {
  const draftOf = drafter(survey, layout, mapping)
  const defaultsOf = defaulter(layout, library, survey.grid.cells === 'exact')
  // An export's seats hold ids, which are never written like a name that someone has typed in.
  const mayFollow = (id: string): boolean =>
    mapping.own && mapping.columns.has('id') && /^[a-z\d][\w-]{0,99}$/.test(id) && !ledger.taken.has(id)
  const drafted = survey.grid.rows.map((row, index) => {
    const draft = draftOf(row, choices.rows?.[index]?.cells)
    const { template, values } = defaultsOf(draft)
    const { id: ownId, ...given } = draft.values
    const id = twinned(fingerprint(draft.values), ledger.twins)
    draft.values = given
    if (layout.kind === 'vehicles') ledger.seating.resolve(draft, mayFollow)
    const record = given.name === undefined ? null : complete(layout, draft, values, id)
    const isId = typeof ownId === 'string' && /^\S.{0,199}$/s.test(ownId)
    const candidate = record && { record, given: Object.keys(given), ownId: isId ? ownId : undefined }
    return { draft, template, candidate }
  })
  const matches = ledger.matchers[layout.kind].match(drafted.map(({ candidate }) => candidate))
  return drafted.map(({ draft, template, candidate }, index): PlannedRow => {
    const match = matches[index]
    const wanted = choices.rows?.[index]?.action ?? usualAction(draft, match, choices.changed)
    const action = !candidate || (wanted === 'update' && !match) ? 'skip' : wanted
    const record = candidate && settle(layout, { draft, match, action }, candidate, ledger)
    const standIns = record && action !== 'skip' && isVehicle(record) ? ledger.seating.standInsFor(record) : []
    for (const { id } of standIns) ledger.taken.add(id)
    return { draft, record, match, action: record ? action : 'skip', template, standIns }
  })
}

function twinned(id: string, twins: Map<string, number>): string {
  const twin = (twins.get(id) ?? 0) + 1
  twins.set(id, twin)
  return twin === 1 ? id : `${id}-${twin}`
}

/** Nothing is overwritten unasked: a namesake comes in beside the record, and a record imported before is left. */
function usualAction({ oddity }: Draft, match: Match | undefined, changed: Action | undefined): Action {
  if (oddity !== null || match?.differences.length === 0) return 'skip'
  if (match && isStandIn(match.existing)) return 'update'
  return match ? (changed ?? (match.certain ? 'skip' : 'add')) : 'add'
}

/** Gives a row's record its final id and seats. */
function settle(
  layout: Layout,
  { draft, match, action }: Pick<PlannedRow, 'draft' | 'match' | 'action'>,
  { record: fresh, ownId }: Candidate,
  { taken, seating }: Ledger,
): Subject | null {
  const record =
    match && action === 'update'
      ? complete(layout, draft, baseOfUpdate(match.existing, draft), match.existing.id)
      : fresh
  if (!record) return null
  if (action === 'add') {
    if (ownId !== undefined && !taken.has(ownId)) record.id = ownId
    for (let copy = 2, stem = record.id; taken.has(record.id); copy++) record.id = `${stem}-copy-${copy}`
    taken.add(record.id)
  }
  const stored = action === 'skip' ? match?.existing : record
  if (stored && !isVehicle(stored)) seating.meet(stored, ownId)
  if (action !== 'skip' && isVehicle(record)) seating.board(record, draft)
  return record
}

/** The whole import as one edit, and so one undo; null if it would change nothing. */
export function editOf(plans: Plan[], fileName: string): Edit | null {
  const recordsOf = (kind: Kind): Subject[] =>
    plans
      .filter(({ layout }) => layout.kind === kind)
      .flatMap(({ rows }) => rows.flatMap(({ record, action }) => (record && action !== 'skip' ? record : [])))
  const standIns = plans.flatMap(({ rows }) => rows.flatMap((row) => row.standIns))
  const [vehicles, people] = [recordsOf('vehicles'), [...recordsOf('people'), ...standIns]]
  return vehicles.length + people.length === 0 ? null : { type: 'put', label: `Import ${fileName}`, vehicles, people }
}
