import { marksOf } from '../../encounter/accounts'
import { type Mark, type Names, namesIn } from '../../encounter/log'
import { type Play, resumeGame, stepsInForce } from '../../encounter/play'
import { orRefusal, Refusal } from '../../input/refusal'
import { type SystemId, systemOf } from '../../systems'
import { foldText, matcher } from '../../text/search'
import type { Campaign, EntryKind, Repair, Summary } from '../campaign'
import { changeInWords } from '../upkeep/wear'
import type { HistoryEntry, HistoryPage, HistoryQuery } from './history-query'

/** All that a search needs of campaign.json: little enough to send to a worker. */
export interface HistorySearch {
  rules: SystemId
  query: HistoryQuery
  /** Newest first. */
  sources: (Summary | Repair)[]
  /** Of the records that the sources mention, as they are called today. */
  names: Map<string, string>
}

export function searchFor(campaign: Campaign, query: HistoryQuery): HistorySearch {
  const { subject, encounter, from } = query
  const concerns = ({ outcomes }: Summary): boolean =>
    outcomes.some(({ id, marks, amended }) => id === subject && marks + amended.length > 0)
  const sources = [
    ...campaign.closed.filter((summary) => (!encounter || summary.id === encounter) && (!subject || concerns(summary))),
    ...campaign.repairs.filter((repair) => !encounter && (!subject || repair.subject === subject)),
  ]
    .filter(({ sequence }) => !from || sequence <= from.sequence)
    .sort((one, other) => other.sequence - one.sequence)
  const records = [...campaign.vehicles, ...campaign.people].filter(({ id }) => !subject || id === subject)
  return { rules: campaign.rules, query, sources, names: new Map(records.map(({ id, name }) => [id, name])) }
}

/** All that history needs of an encounter's file, which is a small part of it. */
export interface EncounterMarks {
  names: Names
  marks: { mark: Mark; round: number; step: number }[]
}

export function encounterMarksOf(rules: SystemId, play: Play | null): EncounterMarks {
  if (!play) throw new Refusal('Its steps are missing.')
  const names = namesIn(resumeGame(play).chase)
  const marks = stepsInForce(play).flatMap(({ events, round }, step) =>
    marksOf(systemOf(rules), events, names).map((mark) => ({ mark, round, step })),
  )
  return { names, marks }
}

/** Reads only as many encounters as it takes to fill the page. */
export function historyPage(search: HistorySearch, read: (id: string) => EncounterMarks): HistoryPage {
  const { from, limit } = search.query
  const isWanted = filterOf(search.query)
  const page: HistoryPage = { entries: [], next: null, problems: [] }
  const linesOf = (summary: Summary): UnkeyedEntry[] => {
    const marks = orRefusal(() => read(summary.id))
    if (!(marks instanceof Refusal)) return encounterLines(search, summary, marks)
    page.problems.push(`“${summary.name}” is left out. ${marks.message}`)
    return []
  }
  for (const source of search.sources) {
    const { sequence } = source
    const lines = 'outcomes' in source ? linesOf(source) : repairLines(search, source)
    for (const [index, line] of lines.entries()) {
      if (!isWanted(line) || (sequence === from?.sequence && index < from.index)) continue
      if (page.entries.length === limit) return { ...page, next: { sequence, index } }
      page.entries.push({ key: `${sequence}.${index}`, ...line })
    }
  }
  return page
}

type UnkeyedEntry = Omit<HistoryEntry, 'key'>

function filterOf({ subject, kind, text }: HistoryQuery): (line: UnkeyedEntry) => boolean {
  const matches = matcher(text)
  return (line) =>
    (!subject || line.subject === subject) && (!kind || isOfKind(line, kind)) && (!text || matches(wordsOf(line)))
}

/** XP that was set by hand or in a review is XP too. */
function isOfKind(line: UnkeyedEntry, kind: EntryKind): boolean {
  return line.kind === kind || (kind === 'xp' && line.change?.field === 'xp')
}

function wordsOf({ subjectName, cause, by, change, date, encounter, note }: UnkeyedEntry): string {
  return foldText([subjectName, cause, by, change && changeInWords(change), date, encounter?.name, note].join(' '))
}

function repairLines(
  { names }: HistorySearch,
  { id, subject, kind, cause, changes, date, note, cost }: Repair,
): UnkeyedEntry[] {
  const subjectName = names.get(subject) ?? 'Someone'
  const line = { subject, subjectName, kind, cause, by: null, date, encounter: null }
  // The note and the cost are the whole repair's, and stand once.
  return [
    { ...line, change: changes[0] ?? null, note, cost, repair: id },
    ...changes.slice(1).map((change) => ({ ...line, change, note: '', cost: null })),
  ]
}

function encounterLines(search: HistorySearch, summary: Summary, { names, marks }: EncounterMarks): UnkeyedEntry[] {
  const { id, name, date, outcomes } = summary
  const recordIds = new Map(outcomes.map((outcome) => [outcome.keptFrom ?? outcome.id, outcome.id]))
  const about = (memberId: string): Pick<UnkeyedEntry, 'subject' | 'subjectName' | 'date' | 'note' | 'cost'> => {
    const subject = recordIds.get(memberId) ?? null
    return { subject, subjectName: search.names.get(subject ?? '') ?? names(memberId), date, note: '', cost: null }
  }
  const played = marks.map(
    ({ mark: { subject, kind, cause, by, field, before, after }, round, step }): UnkeyedEntry => ({
      ...about(subject),
      kind,
      cause,
      by: by && names(by),
      change: { field, before, after },
      encounter: { id, name, round, step },
    }),
  )
  const amended = outcomes.flatMap((outcome) =>
    outcome.amended.map(
      (change): UnkeyedEntry => ({
        ...about(outcome.keptFrom ?? outcome.id),
        kind: 'change',
        cause: 'When the chase ended',
        by: null,
        change,
        encounter: { id, name, round: null, step: null },
      }),
    ),
  )
  return [...played, ...amended].reverse()
}
