import Papa from 'papaparse'
import type { HistoryEntry } from '../campaign/history/history-query'
import { undeleted } from '../campaign/records'
import { guarded } from '../cells/text'
import type { Subject } from '../encounter/cast'
import { usualRecord } from '../import/fields'
import type { Kind } from '../import/grid'
import { seatNames } from '../import/rows/seating'
import { systemOf } from '../systems'
import { cellWriter } from './cells'
import { exported, jsonOf, type Records } from './json'
import type { ExportFormat } from './subjects'

/** Without it Excel takes UTF-8 for the system's own encoding. */
const BYTE_ORDER_MARK = '\ufeff'

/** CSV as Excel expects it in a locale, with semicolons where the comma is the decimal mark. No text starts a formula. */
function csvOf(rows: unknown[][], locale: string | undefined): string {
  // A system may add to its language and region, as in "en-US@posix", which Intl refuses.
  const mark = (0.5).toLocaleString(locale?.match(/^[a-z]{2,3}(?:-[A-Z]{2})?\b/)?.[0]).includes(',') ? ',' : '.'
  const textOf = (cell: unknown): string =>
    typeof cell === 'number' ? String(cell).replace('.', mark) : guarded(String(cell ?? ''))
  const csv = Papa.unparse(
    rows.map((cells) => cells.map(textOf)),
    { delimiter: mark === ',' ? ';' : ',', newline: '\r\n' },
  )
  return `${BYTE_ORDER_MARK}${csv}\r\n`
}

export function exportRecords(cast: Records, kind: Kind, format: ExportFormat, locale?: string): string {
  const records = undeleted<Subject>(cast[kind]).map(exported)
  if (format === 'json') return jsonOf(records)
  const system = systemOf(cast.rules)
  const keys = Object.keys(exported(usualRecord(system, kind)))
  const write = cellWriter(system, seatNames(undeleted(cast.people)))
  const cellOf = (key: string, value: unknown): unknown => (typeof value === 'number' ? value : write(key, value))
  return csvOf([keys, ...records.map((record) => keys.map((key) => cellOf(key, record[key])))], locale)
}

const HISTORY_COLUMNS = {
  date: ({ date }) => date,
  encounter: ({ encounter }) => encounter?.name,
  round: ({ encounter }) => encounter?.round,
  id: ({ subject }) => subject,
  name: ({ subjectName }) => subjectName,
  kind: ({ kind }) => kind,
  cause: ({ cause }) => cause,
  by: ({ by }) => by,
  field: ({ change }) => change?.field,
  before: ({ change }) => change?.before,
  after: ({ change }) => change?.after,
  note: ({ note }) => note,
  cost: ({ cost }) => cost,
} satisfies Record<string, (entry: HistoryEntry) => unknown>

export function exportHistory(entries: HistoryEntry[], format: ExportFormat, locale?: string): string {
  const columns = Object.entries(HISTORY_COLUMNS)
  const rows = entries.map((entry) => Object.fromEntries(columns.map(([key, pick]) => [key, pick(entry) ?? null])))
  return format === 'json' ? jsonOf(rows) : csvOf([Object.keys(HISTORY_COLUMNS), ...rows.map(Object.values)], locale)
}
