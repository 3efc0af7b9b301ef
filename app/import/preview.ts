import type { UsualUnit } from '../cells/speed'
import { valueInWords } from '../text/words'
import type { RowAction, RowFilter } from './choices'
import type { ImportQuestion } from './columns/recognise'
import type { Kind } from './grid'
import type { Plan, PlannedRow } from './plan'
import { labelOf, problemInWords, type ReportSection, reportOf } from './report'
import { type Tally, tallyOf } from './tally'

export interface ColumnPreview {
  header: string
  sample: string
  /** Why it is not used, though it looks like a field. */
  remark: string | null
}

export interface FieldPreview {
  key: string
  label: string
  columns: number[]
  joins: boolean
  /** How its cells are converted. */
  conversions: string[]
  options: readonly string[] | null
  /** Whether the grid of rows has it. */
  shown: boolean
  /** Whether an update would change it in any record. */
  changes: boolean
}

/** All that a window shows of one grid, save its rows, which it asks for a page at a time. */
export interface GridPreview {
  title: string
  kind: Kind
  /** Whether the file's format says what the rows are. */
  fixed: boolean
  leftOut: boolean
  columns: ColumnPreview[]
  fields: FieldPreview[]
  questions: ImportQuestion[]
  /** Null while no column holds speeds. */
  speedUnit: UsualUnit | null
  counts: Record<RowFilter, number>
  tally: Tally
  report: ReportSection[]
}

export interface CellPreview {
  text: string
  source: 'file' | 'default' | 'kept'
  problem: string | null
  /** What the campaign has now, where that differs. */
  was: string | null
}

export interface RowPreview {
  index: number
  number: number
  /** An `odd` row does not look like a record, and a `broken` one cannot be one until it is corrected. */
  status: 'new' | 'same' | 'changed' | 'odd' | 'broken'
  action: RowAction
  cells: Record<string, CellPreview>
  notes: string[]
}

export type CellWriter = (key: string, value: unknown) => string

const FILTERS: Record<RowFilter, (row: PlannedRow) => boolean> = {
  all: () => true,
  problems: ({ draft }) => draft.oddity !== null || draft.problems.length > 0,
  changed: ({ match }) => match !== undefined && match.differences.length > 0,
}

export function previewOf(plan: Plan): GridPreview {
  const { survey, spec, mapping, leftOut, rows } = plan
  const { title, headers, kind } = survey.grid
  const speeds = mapping.columns.get('maxSpeed')
  const changed = new Set(rows.flatMap(({ match }) => match?.differences ?? []))
  const fields = spec.fields.flatMap(({ key, label, join, options, expected, spellings }) => {
    const columns = mapping.columns.get(key) ?? []
    const conversions = [...new Set(columns.length ? rows.flatMap(({ draft }) => draft.conversions[key] ?? []) : [])]
    const changes = changed.has(key)
    const shown = expected || changes || key === 'name' || key === 'silhouette' || (columns.length > 0 && key !== 'id')
    const choices = options ?? (typeof spec.usual[key] === 'boolean' ? ['yes', 'no'] : null)
    const isOffered = shown || mapping.own || spellings.length > 0
    return isOffered ? { key, label, columns, conversions, joins: !!join, options: choices, shown, changes } : []
  })
  return {
    title,
    kind: spec.kind,
    fixed: kind !== undefined,
    leftOut,
    columns: headers.map((header, at) => ({
      header,
      sample: survey.cells([at])[0]?.cell.slice(0, 80) ?? '',
      remark: mapping.remarks.get(at) ?? null,
    })),
    fields,
    questions: mapping.questions,
    speedUnit: speeds ? survey.context(speeds).speedUnit : null,
    counts: {
      all: rows.length,
      problems: rows.filter(FILTERS.problems).length,
      changed: rows.filter(FILTERS.changed).length,
    },
    tally: tallyOf(plan),
    report: reportOf(plan),
  }
}

export function rowsOf(plan: Plan, filter: RowFilter, from: number, to: number, write: CellWriter): RowPreview[] {
  const passing = [...plan.rows.entries()].filter(([, row]) => FILTERS[filter](row))
  return passing.slice(from, to).map(([index, row]) => rowOf(plan, row, index, write))
}

function rowOf(plan: Plan, row: PlannedRow, index: number, write: CellWriter): RowPreview {
  const { draft, record, match, action } = row
  const textOf = (holder: object, key: string): string => {
    const value: unknown = Reflect.get(holder, key)
    return typeof value === 'boolean' ? valueInWords(value) : write(key, value)
  }
  const cellOf = (key: string): CellPreview => {
    const problem = draft.problems.find((one) => one.key === key)
    return {
      text: textOf(record ?? draft.values, key),
      source: key in draft.values ? 'file' : match && action !== 'add' ? 'kept' : 'default',
      problem: problem ? problemInWords(problem) : null,
      was: match?.differences.includes(key) ? textOf(match.existing, key) : null,
    }
  }
  const cells = Object.fromEntries(plan.spec.fields.map(({ key }) => [key, cellOf(key)]))
  const notes = [
    ...(draft.oddity === null ? [] : [`This row ${draft.oddity}.`]),
    ...draft.problems.map((problem) => `${labelOf(plan, problem.key)}: ${problemInWords(problem)}.`),
    ...(match?.differences.map((key) => `${labelOf(plan, key)} is ${cells[key]?.was || 'empty'} in the campaign.`) ??
      []),
  ]
  return { index, number: draft.row.number, status: statusOf(row), action, cells, notes }
}

function statusOf({ record, draft, match }: PlannedRow): RowPreview['status'] {
  if (!record) return 'broken'
  if (match) return match.differences.length > 0 ? 'changed' : 'same'
  return draft.oddity === null ? 'new' : 'odd'
}
