import type { Field } from '../../cells/field'
import { isAboutRealCars, spellings } from '../../cells/headings'
import type { CellContext, Unread } from '../../cells/reading'
import { unitNamed } from '../../cells/speed'
import { isBlank, withoutMarkup } from '../../cells/text'
import type { Silhouette } from '../../encounter/cast'
import type { Values } from '../../input/fields'
import { count } from '../../text/words'
import type { Mapping } from '../columns/recognise'
import type { Survey } from '../columns/survey'
import { BODY, type RecordSpec } from '../fields'
import type { GridRow } from '../grid'
import { silhouetteOfGrid, silhouetteOfRow } from './silhouette'

export type Problem = Unread & { key: string }

export const NO_VALUE = 'gives no value'

/** What one row says, before defaults fill its gaps. */
export interface Draft {
  row: GridRow
  values: Values
  problems: Problem[]
  /** How each converted field was converted. */
  conversions: Record<string, string>
  /** Why the row does not look like a record, as the end of a sentence. */
  oddity: string | null
  /** The kind of vehicle that the row speaks of. */
  silhouette: Silhouette | undefined
}

const TYPED: CellContext = {
  decimalMark: '.',
  semicolons: false,
  median: null,
  hasScores: false,
  heading: '',
  headings: new Set(),
  speedUnit: { unit: 'mph', from: 'user' },
  isMeant: true,
}

/** Reads a grid's rows under one mapping. `typed` is the user's text for some of a row's fields. */
export function drafter(
  survey: Survey,
  spec: RecordSpec,
  mapping: Mapping,
): (row: GridRow, typed?: Record<string, string>) => Draft {
  const sources = [...mapping.columns].flatMap(([key, columns]) => {
    const field = spec.fields.find((one) => one.key === key)
    return field ? { field, columns, context: { ...survey.context(columns), isMeant: mapping.own } } : []
  })
  sources.sort((a, b) => spec.fields.indexOf(a.field) - spec.fields.indexOf(b.field))
  const bodies = survey.columnsSpelled(spellings(BODY)).filter((at) => !mapping.columns.get('name')?.includes(at))
  const units = survey
    .columnsSpelled(spellings('top speed unit, top speed units, max speed unit, speed unit, speed units, unit, units'))
    .filter((at) => survey.headings[at]?.includes('speed') || survey.cells([at]).some(({ cell }) => unitNamed(cell)))
  const telling = spec.fields.filter(({ tellsKind }) => tellsKind)
  const common = silhouetteOfGrid(survey, mapping.columns.get('name') ?? [])
  const amongCars = common === undefined && isAboutRealCars(survey.known)

  const read = (draft: Draft, field: Field, cell: string, context: CellContext): void => {
    const { key } = field
    const usual = spec.usual[key]
    const keepsAnyText = key === 'name' || (mapping.own && !field.expected)
    if (keepsAnyText ? cell === '' : isBlank(cell)) {
      if (field.expected) draft.problems.push({ key, cell, fault: NO_VALUE })
      else if (mapping.own && (!usual || Array.isArray(usual))) draft.values[key] = usual
      return
    }
    // A long name wraps in its cell, and one from a web page has no-break spaces.
    const reading = field.read(
      key === 'name' && !mapping.own
        ? withoutMarkup(cell)
            .replace(/\p{Cc}\[[\d;]*m|\0/gu, '')
            .replace(/[\s\p{Cc}]+/gu, ' ')
            .trim()
        : cell,
      context,
    )
    if ('fault' in reading) draft.problems.push({ key, cell, fault: reading.fault })
    else {
      Object.assign(draft.values, reading.also)[key] = reading.value
      for (const part of reading.unread ?? []) draft.problems.push({ key, ...part })
      if (reading.how) draft.conversions[key] = reading.how
    }
  }

  return (row, typed) => {
    const draft: Draft = { row, values: {}, problems: [], conversions: {}, oddity: null, silhouette: undefined }
    for (const { field, columns, context } of sources) {
      if (typed?.[field.key] !== undefined) continue
      const cell = survey.cell(row, columns, field)
      const unit = field.key === 'maxSpeed' && /\d$/.test(cell) ? survey.cell(row, units) : ''
      read(draft, field, unit ? `${cell} ${unit}` : cell, context)
    }
    for (const field of typed ? spec.fields : []) {
      const cell = typed?.[field.key]
      if (cell !== undefined) read(draft, field, cell.trim(), TYPED)
    }
    const { values } = draft
    if ('hp' in spec.usual && values.maxHp === undefined && typeof values.hp === 'number' && values.hp > 0) {
      values.maxHp = values.hp
      draft.conversions.hp = 'no maximum is given, so it is the maximum too'
    }
    draft.oddity =
      values.name === undefined ? 'has no name' : mapping.own ? overflow(survey, row) : oddityOf(survey, draft)
    if (spec.kind === 'vehicles') {
      const hints = [...telling.map(({ key }) => values[key] ?? ''), ...bodies.map((at) => row.cells[at] ?? '')]
      draft.silhouette = silhouetteOfRow(hints.map(String), values, amongCars) ?? common
    }
    return draft
  }
}

function overflow({ grid }: Survey, { cells }: GridRow): string | null {
  const width = grid.headers.length
  return cells.length > width && cells.slice(width).some(Boolean)
    ? `has ${count(cells.length, 'cell')} under ${count(width, 'header')}, so some are in the wrong column`
    : null
}

function oddityOf(survey: Survey, { row, values }: Draft): string | null {
  const { grid } = survey
  if (grid.kind !== undefined) return null
  const isHeader = (cell: string, at: number): boolean => cell.toLowerCase() === grid.headers[at]?.toLowerCase()
  if (row.cells.filter(isHeader).length > Math.min(2, grid.headers.length - 1)) return 'repeats the header'
  if (/^(?:(?:grand |sub)?totals?|sum|average):?$/i.test(String(values.name))) return 'is a total'
  const lone = grid.headers.length > 2 && row.cells.filter(Boolean).length === 1
  return lone ? 'has only one cell, like a heading or a footnote' : overflow(survey, row)
}
