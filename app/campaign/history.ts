import { marksOf } from '../encounter/accounts'
import { namesIn } from '../encounter/log'
import { type Play, resumeGame } from '../encounter/play'
import { Refusal } from '../refusal'
import { foldText, matcher } from '../search'
import { type SystemId, systemOf } from '../systems'
import type { Campaign, Repair, Summary } from './campaign'
import { changeInWords } from './condition'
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

/** Reads only as many encounters as it takes to fill the page. */
export function historyPage(search: HistorySearch, playOf: (summary: Summary) => Play | null): HistoryPage {
  const { from, limit } = search.query
  const isWanted = filterOf(search.query)
  const page: HistoryPage = { entries: [], next: null, problems: [] }
  for (const source of search.sources) {
    const { sequence } = source
    try {
      const lines = 'outcomes' in source ? encounterLines(search, source, playOf(source)) : repairLines(search, source)
      for (const [index, line] of lines.entries()) {
        if (!isWanted(line) || (sequence === from?.sequence && index < from.index)) continue
        if (page.entries.length === limit) return { ...page, next: { sequence, index } }
        page.entries.push({ key: `${sequence}.${index}`, ...line })
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      page.problems.push(error.message)
    }
  }
  return page
}

type Line = Omit<HistoryEntry, 'key'>

function filterOf({ subject, kind, text }: HistoryQuery): (line: Line) => boolean {
  const matches = matcher(text)
  return (line) =>
    (!subject || line.subject === subject) && (!kind || line.kind === kind) && (!text || matches(wordsOf(line)))
}

function wordsOf({ subjectName, cause, by, change, date, encounter, note }: Line): string {
  return foldText([subjectName, cause, by, change && changeInWords(change), date, encounter?.name, note].join(' '))
}

function repairLines({ names }: HistorySearch, { subject, kind, cause, changes, date, note, cost }: Repair): Line[] {
  const subjectName = names.get(subject) ?? 'Someone'
  const line = { subject, subjectName, kind, cause, by: null, date, encounter: null }
  // The note and the cost are the whole repair's, and stand once.
  return [
    { ...line, change: changes[0] ?? null, note, cost },
    ...changes.slice(1).map((change) => ({ ...line, change, note: '', cost: null })),
  ]
}

function encounterLines(search: HistorySearch, summary: Summary, play: Play | null): Line[] {
  if (!play) return []
  const { id, name, date, outcomes } = summary
  const system = systemOf(search.rules)
  const names = namesIn(resumeGame(play).chase)
  const recordIds = new Map(outcomes.map((outcome) => [outcome.keptFrom ?? outcome.id, outcome.id]))
  const about = (memberId: string): Pick<Line, 'subject' | 'subjectName' | 'date' | 'note' | 'cost'> => {
    const subject = recordIds.get(memberId) ?? null
    return { subject, subjectName: search.names.get(subject ?? '') ?? names(memberId), date, note: '', cost: null }
  }
  const played = play.steps.slice(0, play.cursor).flatMap(({ events, round }, step) =>
    marksOf(system, events, names).map(
      ({ subject, kind, cause, by, field, before, after }): Line => ({
        ...about(subject),
        kind,
        cause,
        by: by && names(by),
        change: { field, before, after },
        encounter: { id, name, round, step },
      }),
    ),
  )
  const amended = outcomes.flatMap((outcome) =>
    outcome.amended.map(
      (change): Line => ({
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
