import type { Field } from '../../cells/field'
import { spellings, squashed, withoutBrackets } from '../../cells/headings'
import { WEAPON_DETAIL } from '../../cells/weapons'
import { quoted } from '../../text/words'
import type { RecordSpec, Specs } from '../fields'
import type { HeaderTest } from '../sources/header'
import { findNameColumns, NAME_PARTS } from './name'
import { findSpeedColumn, isSpeedHeader } from './speed'
import type { Survey } from './survey'
import { isTelling } from './topic'

/** What must be answered before a grid can come in. `why` is a sentence without its full stop. */
export interface ImportQuestion {
  field: 'name' | 'maxSpeed'
  why: string
  /** The column is there, and only its unit is in doubt. */
  column?: number
}

export interface Mapping {
  /** The columns of each field that has any. */
  columns: Map<string, number[]>
  /** Whether the grid is laid out like an export, and so means by each header what Motorpool does. */
  own: boolean
  questions: ImportQuestion[]
  /** Why a column that looks like a field was left out. */
  remarks: Map<number, string>
}

const CREW = spellings('crew, crew size')
const PASSENGERS = spellings('passengers, pass, psgr, pax, passenger capacity, max passengers')

/** Knows the headers of both kinds of record, and those that only tell what a grid is about. */
export function headerTest(specs: Specs): HeaderTest {
  const fields = Object.values(specs).flatMap((spec) => spec.fields)
  const others = [...Object.values(NAME_PARTS).flat(), ...CREW].map((heading) => [heading, heading] as const)
  const known = new Map([
    ...others,
    ...fields.toReversed().flatMap(({ key, spellings }) => spellings.map((one) => [one, key] as const)),
  ])
  return (cell) => {
    if (cell.length > 60) return undefined
    const words = withoutBrackets(cell)
    const heading = squashed(words)
    // "Speed 85 mph" and "Speed: fast" are a label with its value.
    if (known.has(heading) || /(?:^|\s)\d|:\s*\S/.test(words)) return known.get(heading)
    return isSpeedHeader(cell) ? 'maxSpeed' : isTelling(heading) || WEAPON_DETAIL.test(heading) ? heading : undefined
  }
}

/** A grid with an id and this many of the fields' own names is taken for one of Motorpool's exports. */
const EXPORT_WIDTH = 12

/** `partly` is a grid that someone wrote with the names that scripts use. */
function likenessToExport({ grid, headings }: Survey, { fields }: RecordSpec): 'wholly' | 'partly' | 'not' {
  const keys = new Set(fields.map(({ key }) => squashed(key)))
  const fitting = headings.filter((heading) => keys.has(heading)).length
  if (grid.cells === 'exact' || (headings.includes('id') && fitting >= EXPORT_WIDTH)) return 'wholly'
  const isNamedSo = grid.headers.includes('maxSpeed') || grid.headers.includes('maxHp')
  return isNamedSo && fitting >= headings.length * 0.8 ? 'partly' : 'not'
}

/** Says which columns hold which field, wherever the user has not. */
export function recognise(survey: Survey, spec: RecordSpec, chosen: Record<string, number[]> = {}): Mapping {
  const likeness = likenessToExport(survey, spec)
  const mapping: Mapping = { columns: new Map(), own: likeness !== 'not', questions: [], remarks: new Map() }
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
    else if (!mapping.remarks.has(columns[0] ?? -1)) mapping.remarks.set(columns[0] ?? -1, why)
  }

  for (const field of spec.fields) take(field, chosen[field.key] ?? [])
  for (const field of spec.fields.filter(isOpen)) {
    const column = survey.headings.indexOf(squashed(field.key))
    if (column < 0 || used.has(column)) continue
    // Numbered rows are not ids, and a number of passengers is not a list of them.
    const isNumbering = ['id', 'passengers'].includes(field.key) && survey.median(column) !== null
    if (likeness === 'wholly' || (mapping.own && field.spellings.length === 0 && !isNumbering)) take(field, [column])
    else if (field.tellsKind) offer(field, [column])
  }
  let described: number[] = []
  for (const field of spec.fields.filter(isOpen)) {
    if (field.key === 'name') {
      const { name, description } = findNameColumns(survey, field, spec.kind)
      take(field, name.length === 0 && mapping.own ? survey.columnsSpelled(['id']) : name.filter((at) => !used.has(at)))
      described = description
    } else if (field.key === 'maxSpeed') {
      const { column, why } = findSpeedColumn(survey)
      if (column !== undefined) take(field, [column])
      if (why && survey.grid.kind === undefined) mapping.questions.push({ field: field.key, why, column })
    } else {
      for (const columns of candidates(survey, field, described)) {
        offer(field, field.key === 'weapons' ? columns.filter((at) => !used.has(at)) : columns)
      }
    }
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
  // A Range before any weapon is how far the vehicle goes.
  const isWeapon = (heading: string): boolean => /^weapon\d?$/.test(heading)
  return [[survey.headings.findIndex(isWeapon)], ...single, [survey.headings.indexOf('damage')]].map(([first = -1]) =>
    survey.headings.flatMap((heading, at) =>
      first >= 0 && (at === first || (at > first && (isWeapon(heading) || WEAPON_DETAIL.test(heading)))) ? at : [],
    ),
  )
}

/** No field is measured in these, so "AC (kW)" and "Wheels (in)" are something else. */
const MEASURE = /[([](mm|cm|m|in|inch|inches|kg|lbs?|kw|kwh|v|%)\.?[)\]]/i

/** Why these columns are not the field after all; null if they are. */
function misfit(survey: Survey, field: Field, columns: number[]): string | null {
  if (survey.grid.kind !== undefined) return null
  const [, measure] = MEASURE.exec(survey.grid.headers[columns[0] ?? -1] ?? '') ?? []
  if (measure) return `it is measured in ${measure}`
  const context = survey.context(columns)
  const sample = survey.cells(columns, field)
  const faults = sample.flatMap(({ number, cell }) => {
    const reading = field.read(cell, context)
    const unread = 'fault' in reading ? { cell, ...reading } : String(reading.value) === '' && reading.unread?.[0]
    return unread ? `in row ${number}, ${quoted(unread.cell)} ${unread.fault}` : []
  })
  // One weapon that can be read is worth its column.
  const fits = field.key === 'weapons' ? faults.length < Math.max(1, sample.length) : faults.length * 2 <= sample.length
  return fits ? (field.doubt?.(context) ?? null) : `it does not fit ${field.label}; ${faults[0]}`
}
