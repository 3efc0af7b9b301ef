import { listed } from '../../words'
import type { Field, Layout, Layouts } from './fields'
import { spellings, squashed, withoutBrackets } from './headings'
import { findNameColumns } from './name-columns'
import { NAME_PARTS } from './names'
import type { HeaderTest } from './sources/grid'
import { findSpeedColumn, isSpeedHeader } from './speed-column'
import { isTelling } from './subject'
import type { Survey } from './survey'
import { shown } from './table'

/** What must be answered before a table can come in. `why` is a sentence without its full stop. */
export interface Question {
  field: 'name' | 'maxSpeed'
  why: string
  /** The column is there, and only its unit is in doubt. */
  column?: number
}

export interface Mapping {
  /** The columns of each field that has any. */
  columns: Map<string, number[]>
  /** Whether the table is laid out like an export, and so means by each header what Motorpool does. */
  own: boolean
  questions: Question[]
  /** Why a column that looks like a field was left out. */
  remarks: Map<number, string>
}

const CREW = spellings('crew, crew size')
const PASSENGERS = spellings('passengers, pass, psgr, pax, passenger capacity, max passengers')

export function headerTest(layouts: Layouts): HeaderTest {
  const fields = Object.values(layouts).flatMap((layout) => layout.fields)
  const known = new Set([...fields.flatMap((field) => field.spellings), ...Object.values(NAME_PARTS).flat()])
  return (cell) => {
    if (cell.length > 60) return false
    const heading = squashed(withoutBrackets(cell))
    return known.has(heading) || (!/^\s*\d/.test(cell) && (isTelling(heading) || isSpeedHeader(cell)))
  }
}

function isOwn({ table, headings }: Survey, { fields }: Layout): boolean {
  const keys = new Set(fields.map(({ key }) => squashed(key)))
  const named = table.headers.filter((header) => !header.startsWith('Column '))
  const marked = headings.includes('id') && (headings.includes('maxspeed') || headings.includes('maxhp'))
  const fits = headings.filter((heading) => keys.has(heading)).length >= named.length * 0.8
  return table.cells === 'exact' || (fits && (marked || table.headers.includes('maxSpeed')))
}

/** Says which columns hold which field, wherever the user has not. */
export function recognise(survey: Survey, layout: Layout, chosen: Record<string, number[]> = {}): Mapping {
  const mapping: Mapping = { columns: new Map(), own: isOwn(survey, layout), questions: [], remarks: new Map() }
  const used = new Set<number>()
  const isOpen = ({ key }: Field): boolean => !mapping.columns.has(key) && !Object.hasOwn(chosen, key)
  const take = ({ key }: Field, columns: number[]): void => {
    if (columns.length > 0) mapping.columns.set(key, columns)
    for (const column of columns) used.add(column)
  }
  const offer = (field: Field, columns: number[]): void => {
    if (!isOpen(field) || columns.length === 0 || columns.some((column) => used.has(column))) return
    const why = misfit(survey, field, columns)
    if (why === null) take(field, columns)
    else mapping.remarks.set(columns[0] ?? -1, why)
  }

  for (const field of layout.fields) take(field, chosen[field.key] ?? [])
  for (const field of layout.fields.filter(isOpen)) {
    const exact = survey.headings.flatMap((heading, at) => (heading === squashed(field.key) && !used.has(at) ? at : []))
    const isCount = field.key === 'passengers' && !survey.known.has('id')
    if (mapping.own && !isCount && (survey.known.has('id') || !field.spellings.length)) take(field, exact.slice(0, 1))
    else if (field.tellsKind && field.spellings.length > 0) offer(field, exact.slice(0, 1))
  }
  let described: number[] = []
  for (const field of layout.fields.filter(isOpen)) {
    if (field.key === 'name') {
      const { name, description } = findNameColumns(survey, field, layout.kind)
      take(field, name.length === 0 && mapping.own ? survey.columnsSpelled(['id']) : name.filter((at) => !used.has(at)))
      described = description
    } else if (field.key === 'maxSpeed') {
      const { column, why } = findSpeedColumn(survey)
      if (column !== undefined) take(field, [column])
      if (why && survey.table.kind === undefined) mapping.questions.push({ field: field.key, why, column })
    } else for (const columns of candidates(survey, field, described)) offer(field, columns)
  }
  if (!mapping.columns.has('name')) mapping.questions.unshift({ field: 'name', why: 'No column reads like a name' })
  for (const column of used) mapping.remarks.delete(column)
  return mapping
}

/** The sets of columns that might hold a field, the likeliest first. */
function candidates(survey: Survey, field: Field, described: number[]): number[][] {
  const single = survey.columnsSpelled(field.spellings).map((column) => [column])
  if (field.key === 'description') {
    const isCalledSo = ([column = -1]: number[]): boolean => survey.headings[column] === 'description'
    return [...single.filter(isCalledSo), described, ...single]
  }
  if (field.key === 'seats') {
    const [crew, passengers] = [CREW, PASSENGERS].map((one) => survey.columnsSpelled(one).slice(0, 1))
    return [...single, [...(crew ?? []), ...(passengers ?? [])], passengers ?? []]
  }
  if (field.key !== 'weapons') return single
  return [
    survey.headings.flatMap((heading, at) => (/^(?:weapon|(?:weapon)?(?:damage|dmg))\d?$/.test(heading) ? at : [])),
    ...single,
  ]
}

/** Why these columns are not the field after all; null if they are. */
function misfit(survey: Survey, field: Field, columns: number[]): string | null {
  if (survey.table.kind !== undefined) return null
  const setting = survey.setting(columns)
  const sample = survey.cells(columns, field)
  const faults = sample.flatMap(({ number, cell }) => {
    const reading = field.read(cell, setting)
    return 'fault' in reading ? `row ${number}’s ${shown(cell)} ${reading.fault}` : []
  })
  if (faults.length * 2 <= sample.length) return field.doubt?.(setting) ?? null
  return listed([faults[0] ?? '', ...(faults.length > 1 ? ['most of its cells are no better'] : [])])
}
