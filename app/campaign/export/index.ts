import { occupantIds } from '../../encounter/cast'
import { systemOf } from '../../systems'
import type { HistoryEntry } from '../history-query'
import { usualRecord } from '../import/fields'
import type { Kind } from '../import/table'
import { byId, type Subject, undeleted } from '../records'
import { cellWriter } from './cells'
import { csvOf } from './csv'
import { type Cast, exported, jsonOf } from './json'
import type { ExportFormat } from './subjects'

/** A seat is only a person's id, so each vehicle brings its `crew` for a campaign that does not have them yet. */
function crewedVehicles({ vehicles, people }: Cast): object[] {
  const everyone = byId(people)
  return undeleted(vehicles).map((vehicle) => {
    const crew = occupantIds(vehicle).flatMap((id) => everyone.get(id) ?? [])
    return crew.length === 0 ? exported(vehicle) : { ...exported(vehicle), crew: crew.map(exported) }
  })
}

export function exportRecords(cast: Cast, kind: Kind, format: ExportFormat): string {
  if (format === 'json') return jsonOf(kind === 'people' ? undeleted(cast.people).map(exported) : crewedVehicles(cast))
  const records = undeleted<Subject>(cast[kind]).map(exported)
  const system = systemOf(cast.rules)
  const keys = [...new Set(['id', 'name', ...Object.keys(usualRecord(system, kind))])].filter(
    (key) => key !== 'deletedAt',
  )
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
