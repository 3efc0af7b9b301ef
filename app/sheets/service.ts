import { fieldInWords, isAmmunition, valueInWords } from '../campaign/condition'
import type { HistoryEntry } from '../campaign/history-query'
import { figure, signed } from '../words'
import { writingRows } from './crew'
import { heading } from './headings'
import { type Block, stack } from './layout/blocks'
import { table } from './layout/table'
import { bold, type Text } from './layout/text'

/** The ammunition boxes already tell of reloading. */
export function isWorthPrinting({ change }: HistoryEntry): boolean {
  return !change || !isAmmunition(change.field)
}

export function serviceRecord(entries: readonly HistoryEntry[]): Block {
  const layout = [
    { title: 'When', width: 74 },
    { title: 'What happened' },
    { title: 'Change', width: 78, align: 'right' as const },
  ]
  return stack([
    heading('Service record', 'latest first'),
    table(layout, [...entries.map(rowOf), ...writingRows(Math.max(0, 2 - entries.length))]),
  ])
}

function rowOf({ date, encounter, cause, change }: HistoryEntry): Text[] {
  return [date || (encounter?.name ?? ''), cause, change ? changeText(change) : '']
}

function changeText({ field, before, after }: NonNullable<HistoryEntry['change']>): Text {
  if (field === 'hp' && typeof before === 'number' && typeof after === 'number') {
    return [`${signed(after - before)} → `, bold(`${figure(after)} hp`)]
  }
  if (typeof after === 'string') return bold(after)
  return [`${fieldInWords(field)}: `, bold(valueInWords(after))]
}
