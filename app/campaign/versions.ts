import type { Subject } from '../encounter/cast'
import { findById, subjectsOf } from '../encounter/chase'
import { resumeGame } from '../encounter/play'
import { count, dotted, fieldLabel, spelledOut, valueInWords } from '../text/words'
import type { Campaign } from './campaign'
import type { Encounter } from './encounter'
import { byId, undeleted } from './records'

// What one version of a file holds, in a few lines, for someone who must choose between it and another.

const MOST_LINES = 12
const LONGEST_VALUE = 40

export function campaignHolds(campaign: Campaign, other: Campaign | undefined): string[] {
  const { name, date, vehicles, people, crews, closed, repairs } = campaign
  const totals = dotted(
    count(undeleted(vehicles).length, 'vehicle'),
    count(undeleted(people).length, 'person', 'people'),
    count(closed.length, 'ended chase'),
    count(repairs.length, 'repair'),
  )
  if (!other) return [dotted(name, date), totals]
  return shortened([
    dotted(name, date),
    totals,
    ...closed.filter(({ id }) => !findById(other.closed, id)).map((summary) => `Only here has “${summary.name}” ended`),
    ...differences([...vehicles, ...people, ...crews], [...other.vehicles, ...other.people, ...other.crews]),
  ])
}

export function encounterHolds(
  encounter: Encounter,
  other: Encounter | undefined,
  campaign: Campaign,
  id: string,
): string[] {
  const { name, play, revision } = encounter
  const isEnded = findById(campaign.closed, id)?.played?.revision === revision
  const cast = (version: Encounter): Subject[] => (version.play ? subjectsOf(resumeGame(version.play).chase) : [])
  return shortened([
    name,
    play ? `Round ${resumeGame(play).chase.round}, after ${count(play.cursor, 'step')}` : 'Prepared, and not started',
    ...(isEnded ? ['This is the play that the campaign ended it with'] : []),
    ...(other ? unlike({ notes: encounter.notes, plan: encounter.plan }, other).map((field) => `Its ${field}`) : []),
    ...(other?.play ? differences(cast(encounter), cast(other)) : []),
  ])
}

function differences(records: { id: string; name: string }[], others: { id: string }[]): string[] {
  const twins = byId(others)
  return records.flatMap((record) => {
    const twin = twins.get(record.id)
    if (!twin) return `Only here: ${record.name}`
    const fields = unlike(record, twin)
    return fields.length > 0 ? `${record.name}: ${fields.join(', ')}` : []
  })
}

/** The fields that differ, each with its value if that is short. */
function unlike(record: object, twin: object): string[] {
  return Object.entries(record).flatMap(([key, value]) => {
    if (JSON.stringify(value) === JSON.stringify(Reflect.get(twin, key))) return []
    if (key === 'deletedAt') return value ? 'deleted' : 'not deleted'
    const isShort = typeof value !== 'object' && String(value).length <= LONGEST_VALUE && value !== ''
    return isShort ? `${fieldLabel(key).toLowerCase()} ${valueInWords(value)}` : `own ${spelledOut(key)}`
  })
}

function shortened(lines: string[]): string[] {
  if (lines.length <= MOST_LINES) return lines
  return [...lines.slice(0, MOST_LINES - 1), `${count(lines.length - MOST_LINES + 1, 'more difference')}`]
}
