import type { Subject } from '../encounter/cast'
import { findById } from '../encounter/chase'
import { statesOf } from '../encounter/play'
import { Refusal } from '../input/refusal'
import { systemOf } from '../systems'
import type { Campaign } from './campaign'
import { type Encounter, holderOf, isOpen, type OpenEncounter, takenBy } from './encounter'
import { findSubject } from './records'
import { changesOf } from './upkeep/wear'

// Closing writes a record's condition as the chase left it. Damage therefore carries exactly once so long as a record is
// in one running encounter at a time, enters it as the garage has it, and is left alone in the garage meanwhile.

/** Refuses to let these into an encounter, as they are, while `others` are open. */
export function checkEntry(campaign: Campaign, others: readonly OpenEncounter[], entrants: readonly Subject[]): void {
  for (const entrant of entrants) {
    const record = findSubject(campaign, entrant.id)
    if (!record) continue
    const holder = holderOf(others, record.id)
    if (holder) {
      throw new Refusal(`${record.name} is in “${holder.name}”, which is still running. End that one, or use a copy.`)
    }
    if (changesOf(systemOf(campaign.rules), record, entrant).length > 0) {
      throw new Refusal(`The condition of ${record.name} has changed since this encounter had it.`)
    }
  }
}

/**
 * Refuses a change to the condition of a record that a running encounter holds, unless the change closes one that holds
 * it. Should another hold it too, closing that one later puts its damage on top.
 */
export function checkUntouched(before: Campaign, after: Campaign, encounters: readonly OpenEncounter[]): void {
  const closing = encounters.filter(({ id }) => findById(after.closed, id))
  for (const { name, running } of encounters.filter(({ id }) => isOpen(after, id))) {
    for (const held of running?.holds ?? []) {
      if (holderOf(closing, held)) continue
      const [was, now] = [findSubject(before, held), findSubject(after, held)]
      if (!was || was === now) continue
      if (!now) throw new Refusal(`${was.name} is in “${name}”, which is still running.`)
      if (changesOf(systemOf(after.rules), was, now).length > 0) {
        throw new Refusal(`${was.name} is in “${name}”, which is still running. Change its condition there.`)
      }
    }
  }
}

/** A sentence, if two running encounters hold one record. Only files that a sync has put out of step can do that. */
export function heldTwice(campaign: Campaign, encounters: readonly OpenEncounter[]): string | null {
  const running = encounters.filter((encounter) => encounter.running)
  for (const encounter of running) {
    for (const id of encounter.running?.holds ?? []) {
      const [first, record] = [holderOf(running, id), findSubject(campaign, id)]
      if (record && first !== encounter) return `${record.name} is in both “${first?.name}” and “${encounter.name}”.`
    }
  }
  return null
}

/** Each one that the encounter has taken, as it came in. */
export function entrantsOf(encounter: Encounter): Subject[] {
  const { play } = encounter
  if (!play) return []
  const entrants = new Map<string, Subject>()
  for (const [index, chase] of statesOf(play).entries()) {
    if (index > 0 && play.steps[index - 1]?.command.do !== 'bringIn') continue
    for (const subject of takenBy(encounter, chase)) if (!entrants.has(subject.id)) entrants.set(subject.id, subject)
  }
  return [...entrants.values()]
}
