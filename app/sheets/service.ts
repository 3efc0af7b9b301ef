import type { Mark } from '../encounter/log'
import { fieldInWords, isAmmunition } from '../encounter/wear-fields'
import { figure, signed, valueInWords } from '../text/words'
import { writingRows } from './crew'
import { heading } from './headings'
import { type Block, stack } from './layout/blocks'
import { ruledRows } from './layout/ruled-rows'
import { bold, type Text } from './layout/text'

interface ServiceLine {
  date: string
  encounter: { name: string } | null
  cause: string
  change: Pick<Mark, 'field' | 'before' | 'after'> | null
}

/** The newest lines of a vehicle's service record, and a sentence for each encounter that could not be read. */
export interface Service {
  entries: ServiceLine[]
  problems: string[]
}

/** The ammunition boxes already tell of reloading. */
function isWorthPrinting({ change }: ServiceLine): boolean {
  return !change || !isAmmunition(change.field)
}

export function serviceRecord({ entries, problems }: Service, lines: number): Block {
  const rows = entries.filter(isWorthPrinting).slice(0, lines).map(rowOf)
  const layout = [
    { title: 'When', width: 74 },
    { title: 'What happened' },
    { title: 'Change', width: 78, align: 'right' as const },
  ]
  return stack([
    heading('Service record', problems.length > 0 ? 'with a gap: an encounter cannot be read' : 'latest first'),
    ruledRows(layout, [...rows, ...writingRows(Math.max(0, 2 - rows.length))]),
  ])
}

function rowOf({ date, encounter, cause, change }: ServiceLine): Text[] {
  return [date || (encounter?.name ?? ''), cause, change ? changeText(change) : '']
}

function changeText({ field, before, after }: NonNullable<ServiceLine['change']>): Text {
  if (field === 'hp' && typeof before === 'number' && typeof after === 'number') {
    return [`${signed(after - before)} → `, bold(`${figure(after)} hp`)]
  }
  if (typeof after === 'string') return bold(after)
  return [`${fieldInWords(field)}: `, bold(valueInWords(after))]
}
