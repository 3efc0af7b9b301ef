import type { Summary } from '../../app/campaign/campaign'
import type { OpenEncounter } from '../../app/campaign/encounter'
import { byId } from '../../app/campaign/records'
import { count, dotted, listed } from '../../app/text/words'

interface Row {
  id: string
  name: string
  /** How it stands, in a few words. */
  line: string
}

export type OpenEntry<State> = Row & { state: State; encounter: OpenEncounter }

/** One line of the list of encounters. */
export type Entry = OpenEntry<'Paused'> | OpenEntry<'Prepared'> | (Row & { state: 'Closed'; summary: Summary })

/** Those in play, then those waiting, then the past; the newest of each first. */
export function entriesOf(
  open: readonly OpenEncounter[],
  closed: readonly Summary[],
  deleted: readonly { id: string }[],
): Entry[] {
  const gone = byId(deleted)
  const past = closed.filter(({ id }) => !gone.has(id))
  const entries = open.toSorted((one, other) => other.createdAt.localeCompare(one.createdAt)).map(openEntry)
  return [
    ...entries.filter(({ state }) => state === 'Paused'),
    ...entries.filter(({ state }) => state === 'Prepared'),
    ...past.sort((one, other) => other.sequence - one.sequence).map(closedEntry),
  ]
}

function openEntry(encounter: OpenEncounter): Entry {
  const { id, name, plan, running } = encounter
  if (!running) {
    const line = plan.vehicles.length === 0 ? 'No cast yet' : count(plan.vehicles.length, 'vehicle')
    return { id, name, state: 'Prepared', line, encounter }
  }
  const line = dotted(`Round ${running.round}`, running.isRollWaiting && 'a roll is waiting', listed(running.vehicles))
  return { id, name, state: 'Paused', line, encounter }
}

function closedEntry(summary: Summary): Entry {
  const { id, name, date, rounds, vehicles, result } = summary
  return { id, name, state: 'Closed', line: dotted(date, count(rounds, 'round'), result ?? listed(vehicles)), summary }
}
