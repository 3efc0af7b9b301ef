import type { HistoryEntry } from '../campaign/history/history-query'
import { undeleted } from '../campaign/records'
import type { Subject } from '../encounter/cast'
import { usualRecord } from '../import/fields'
import type { Kind } from '../import/grid'
import { systemOf } from '../systems'
import { cellWriter } from './cells'
import { csvOf } from './csv'
import { type Cast, exported, jsonOf } from './json'
import type { ExportFormat } from './subjects'

export function exportRecords(cast: Cast, kind: Kind, format: ExportFormat): string {
  const records = undeleted<Subject>(cast[kind]).map(exported)
  if (format === 'json') return jsonOf(records)
  const system = systemOf(cast.rules)
  const keys = Object.keys(exported(usualRecord(system, kind)))
  const write = cellWriter(system)
  const cellOf = (key: string, value: unknown): string | number =>
    typeof value === 'number' ? value : write(key, value)
  return csvOf(
    keys,
    records.map((record) => keys.map((key) => cellOf(key, record[key]))),
  )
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

export function exportHistory(entries: HistoryEntry[], format: ExportFormat): string {
  const columns = Object.entries(HISTORY_COLUMNS)
  if (format === 'json') {
    return jsonOf(entries.map((entry) => Object.fromEntries(columns.map(([key, pick]) => [key, pick(entry) ?? null]))))
  }
  const cellOf = (value: unknown): string | number => (typeof value === 'number' ? value : String(value ?? ''))
  return csvOf(
    Object.keys(HISTORY_COLUMNS),
    entries.map((entry) => columns.map(([, pick]) => cellOf(pick(entry)))),
  )
}
