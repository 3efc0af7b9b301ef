import type { Field } from '../cells/field'
import { groupedBy } from '../text/groups'
import { count, figure, listed, quoted, valueInWords } from '../text/words'
import { allQuoted, headerList } from './grid'
import type { Plan, PlannedRow } from './plan'
import { NO_VALUE, type Problem } from './rows/draft'

export interface ReportSection {
  heading: string
  lines: string[]
}

/** How a report names a field. */
type Naming = (field: Field) => string

/** Past this many lines about one thing, the rest are only listed by row. */
const MOST_LINES = 8
const MOST_RUNS = 40
const HIGH_FOR_MPH = 165

/** What was mapped, converted and defaulted, and all of the source that was not used. Long lists are cut short. */
export function reportOf(plan: Plan, nameOf: Naming = ({ label }) => label): ReportSection[] {
  const unread = [...new Set(plan.survey.grid.unread)].filter(Boolean)
  return [
    { heading: 'Columns', lines: columnLines(plan, nameOf) },
    { heading: 'Also in the file, and not used', lines: unread.length > 0 ? [allQuoted(unread).join(', ')] : [] },
    { heading: 'Converted', lines: conversionLines(plan) },
    { heading: 'Cells that could not be read', lines: problemLines(plan) },
    { heading: 'Rows left out', lines: oddityLines(plan) },
    { heading: 'Changed', lines: changeLines(plan) },
    { heading: 'Defaults, where the file has no value', lines: defaultLines(plan, nameOf) },
    { heading: 'Notes', lines: [...plan.survey.grid.remarks, ...noteLines(plan)] },
  ].filter(({ lines }) => lines.length > 0)
}

export function labelOf({ spec }: Plan, key: string): string {
  return spec.fields.find((field) => field.key === key)?.label ?? key
}

function columnOf(plan: Plan, key: string): string {
  return headerList(plan.survey.grid, plan.mapping.columns.get(key) ?? []).join(' + ') || labelOf(plan, key)
}

/** "rows 2–5, 9" */
function rowsNamed(rows: PlannedRow[]): string {
  const runs: [number, number][] = []
  for (const { draft } of rows) {
    const last = runs.at(-1)
    if (last && draft.row.number - last[1] <= 1) last[1] = draft.row.number
    else runs.push([draft.row.number, draft.row.number])
  }
  const named = runs.slice(0, MOST_RUNS).map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`))
  return `${rows.length === 1 ? 'row' : 'rows'} ${named.join(', ')}${runs.length > MOST_RUNS ? ' and later ones' : ''}`
}

function capped<T>(items: T[], lineOf: (item: T) => string, rowOf: (item: T) => PlannedRow, what: string): string[] {
  const rest = items.slice(MOST_LINES).map(rowOf)
  const lines = items.slice(0, MOST_LINES).map(lineOf)
  return rest.length === 0 ? lines : [...lines, `And ${figure(rest.length)} more ${what}: ${rowsNamed(rest)}.`]
}

function incoming({ rows }: Plan): PlannedRow[] {
  return rows.filter(({ action }) => action !== 'skip')
}

function columnLines(plan: Plan, nameOf: Naming): string[] {
  const { columns, remarks, own } = plan.mapping
  const { headers, rows } = plan.survey.grid
  const used = new Set([...columns.values()].flat())
  const isEmpty = (at: number): boolean =>
    headers[at]?.startsWith('Column ') === true && !rows.some(({ cells }) => cells[at])
  const unused = [...headers.keys()].filter((at) => !used.has(at) && !remarks.has(at) && !isEmpty(at))
  const mapped = plan.spec.fields.filter(({ key }) => columns.has(key))
  const asNamed = mapped.filter(({ key }) => own && columnOf(plan, key) === quoted(key))
  return [
    ...(asNamed.length > 0
      ? [`${count(asNamed.length, 'column')} named as in an export, each read as that field`]
      : []),
    ...mapped
      .filter((field) => !asNamed.includes(field))
      .map((field) => `${columnOf(plan, field.key)} → ${nameOf(field)}`),
    ...[...remarks].map(([at, why]) => `${headerList(plan.survey.grid, [at])} is not used: ${why}.`),
    ...(unused.length > 0 ? [`Not used: ${headerList(plan.survey.grid, unused).join(', ')}`] : []),
  ]
}

function conversionLines(plan: Plan): string[] {
  const rows = incoming(plan)
  const lines = plan.spec.fields.flatMap(({ key }) =>
    [...groupedBy(rows, ({ draft }) => draft.conversions[key] ?? '')]
      .filter(([how]) => how)
      .map(
        ([how, some]) =>
          `${columnOf(plan, key)}: ${how} (${some.length > MOST_LINES ? count(some.length, 'row') : rowsNamed(some)}).`,
      ),
  )
  const { median, speedUnit } = plan.survey.context(plan.mapping.columns.get('maxSpeed') ?? [])
  const bare = rows.filter(({ draft }) => draft.conversions.maxSpeed?.startsWith('no unit')).length * 2 > rows.length
  const high = bare && speedUnit.from === 'default' && (median ?? 0) > HIGH_FOR_MPH
  return high ? [...lines, 'These speeds are high for mph; check that they are not km/h.'] : lines
}

function wordFor({ key }: Field, value: number | string | boolean): string {
  return `${valueInWords(value)}${key === 'maxSpeed' ? ' mph' : ''}`
}

function defaultLines(plan: Plan, nameOf: Naming): string[] {
  const added = plan.rows.filter(({ action }) => action === 'add')
  const expected = plan.spec.fields.filter((field) => field.expected)
  const lacking = ({ draft }: PlannedRow): Field[] => expected.filter(({ key }) => draft.values[key] === undefined)
  const lines = expected.flatMap((field) => {
    const rows = added.filter(({ draft }) => draft.values[field.key] === undefined)
    if (rows.length === 0) return []
    const values = [...new Set(rows.map(({ record }) => wordFor(field, Reflect.get(record ?? {}, field.key))))]
    const where = rows.length === added.length ? 'missing' : `missing in ${rowsNamed(rows)}`
    return `${nameOf(field)} is ${where}; the default is ${values.length > 3 ? 'the template’s' : listed(values, 'or')}.`
  })
  const templates = groupedBy(
    added.filter((row) => row.template && lacking(row).length > 0),
    ({ template }) => template ?? '',
  )
  const named = [...templates].map(([name, rows]) => `${name} (${figure(rows.length)})`)
  return named.length === 0 ? lines : [...lines, `Starter templates used, by kind of vehicle: ${named.join(', ')}.`]
}

export function problemInWords({ cell, fault }: Problem): string {
  return cell === '' && fault === NO_VALUE ? 'the cell is empty' : `${quoted(cell)} ${fault}`
}

function problemLines(plan: Plan): string[] {
  const all = plan.rows
    .filter(({ action, match }) => action !== 'skip' || match)
    .flatMap((row) => row.draft.problems.map((problem) => ({ row, problem })))
  return [...groupedBy(all, ({ problem }) => problem.key)].flatMap(([key, some]) => {
    const column = `column ${columnOf(plan, key)}`
    // What is garbled says more than what is merely absent.
    const ordered = some.toSorted((a, b) => Number(a.problem.fault === NO_VALUE) - Number(b.problem.fault === NO_VALUE))
    const lineOf = ({ row, problem }: (typeof some)[number]): string =>
      `Row ${row.draft.row.number} (${quoted(row.record?.name ?? '')}), ${column}: ${problemInWords(problem).replace(/\.$/, '')}.`
    return capped(ordered, lineOf, ({ row }) => row, `in ${column}`)
  })
}

function oddityLines({ rows }: Plan): string[] {
  const odd = rows.filter(({ action, match }) => action === 'skip' && !match)
  const lineOf = ({ draft: { row, oddity } }: PlannedRow): string =>
    `Row ${row.number} (${quoted(row.cells.find(Boolean) ?? '')}) ${oddity ?? 'is skipped by choice'}.`
  return capped(odd, lineOf, (row) => row, 'left out')
}

function noteLines({ rows, past }: Plan): string[] {
  const added = rows.flatMap(({ standIns }) => standIns).length
  return [
    past && 'This list was imported before. The choices made then still hold, and only what changed in it counts.',
    added > 0 &&
      `Added ${count(added, 'stand-in')} for people aboard who are not in the campaign. Import people to replace them.`,
  ].filter((line) => typeof line === 'string')
}

const DONE = { add: 'added as a copy, beside it', update: 'updated', skip: 'skipped' }

function changeLines(plan: Plan): string[] {
  const changed = plan.rows.filter(({ match }) => match && match.differences.length > 0)
  return [...groupedBy(changed, ({ action }) => DONE[action])].flatMap(([done, rows]) => {
    const lineOf = ({ draft, match }: PlannedRow): string => {
      const changeOf = (key: string): string => {
        const [was, now] = [match?.existing, match?.updated].map((record) => Reflect.get(record ?? {}, key))
        return labelOf(plan, key) + (typeof now === 'number' ? ` (${figure(was)} → ${figure(now)})` : '')
      }
      const fields = listed(match?.differences.map(changeOf) ?? [])
      return `Row ${draft.row.number} differs from ${quoted(match?.existing.name ?? '')} in ${fields}: ${done}.`
    }
    return capped(rows, lineOf, (row) => row, done)
  })
}
