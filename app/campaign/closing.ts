import { occupantIds, type Subject, type Vehicle } from '../encounter/cast'
import { castOf, findById, isVehicle, subjectsOf } from '../encounter/chase'
import { resultOf } from '../encounter/goal'
import { type Game, resumeGame, statesOf } from '../encounter/play'
import { LIMITS } from '../input/limits'
import { Refusal } from '../input/refusal'
import type { Wear } from '../rule-set/upkeep'
import { systemOf } from '../systems'
import { groupedBy } from '../text/groups'
import type { Campaign, CarryOver, Summary } from './campaign'
import { type Encounter, holderOf, type OpenEncounter } from './encounter'
import { encounterMarksOf } from './history/history'
import { entrantsOf } from './holds'
import { byId, findSubject, gone, withPut, withSubjects } from './records'
import type { Review, ReviewLine } from './review'
import { withSeated } from './seating'
import { changesOf, keyOf, namedChanges, recordOf, restedWear, wearChanges, wearOf, withWear } from './upkeep/wear'

function gameOf({ play, name }: Encounter): Game {
  if (!play) throw new Refusal(`“${name}” has not started, so there is nothing to end.`)
  return resumeGame(play)
}

/** What closing would do now, for the game master to look over. */
export function reviewLinesOf(
  campaign: Campaign,
  id: string,
  encounter: Encounter,
  game: Game = gameOf(encounter),
): ReviewLine[] {
  const system = systemOf(campaign.rules)
  const entrants = byId([...subjectsOf(game.play.opening), ...entrantsOf(encounter)])
  const guests = new Set(encounter.guests)
  const outcomes = findById(campaign.reopened, id)?.outcomes ?? []
  const gangs = gangsOf(game)
  return subjectsOf(game.chase).map((subject) => {
    const record = guests.has(subject.id) ? undefined : findSubject(campaign, subject.id)
    const entered = wearOf(system, entrants.get(subject.id) ?? subject)
    const before = record ? wearOf(system, record) : entered
    const after = onTopOf(before, entered, restedWear(system, subject))
    const earlier = outcomes.find((outcome) => (outcome.keptFrom ?? outcome.id) === subject.id)
    const last = wearOf(system, subject)
    // A correction stands for as long as play has left that value alone.
    const corrections = (earlier?.amended ?? []).filter((change) => last[keyOf(change)] === change.before)
    const values = Object.fromEntries(corrections.map((change) => [keyOf(change), change.after]))
    const gang = record || ('player' in subject && subject.player) ? null : (gangs.get(subject.id) ?? null)
    return {
      subject,
      fromGarage: record !== undefined,
      gang,
      before,
      after,
      earlier: { keep: !!earlier?.keptFrom, values },
    }
  })
}

/** The name of each member's gang, by their id. A boarder is still one of the gang that they came with. */
function gangsOf({ play, chase }: Game): Map<string, string> {
  const names = new Map<string, string>()
  for (const state of statesOf(play)) {
    for (const vehicle of castOf(state).vehicles) {
      const gang = !names.has(vehicle.id) && findById(chase.gangs, vehicle.gang)
      if (gang) for (const id of [vehicle.id, ...occupantIds(vehicle)]) names.set(id, gang.name)
    }
  }
  return names
}

/** The garage differs from what entered the chase only after a hand edit or a restored file. Then both changes count. */
function onTopOf(garage: Wear, entered: Wear, ended: Wear): Wear {
  const merged = wearChanges(entered, garage).map(({ field, before, after }) => {
    const last = ended[field] ?? before
    if (last === before) return [field, after]
    if (typeof last !== 'number') return [field, last]
    return [field, Math.max(Math.min(0, last), last + Number(after) - Number(before))]
  })
  return { ...ended, ...Object.fromEntries(merged) }
}

/** One change to campaign.json: the conditions and the summary together. */
export function closeEncounter(
  campaign: Campaign,
  id: string,
  encounter: Encounter,
  review: Review,
  now: string,
): Campaign {
  const system = systemOf(campaign.rules)
  const game = gameOf(encounter)
  if (game.play.pause) throw new Refusal('A roll is waiting: answer it or abandon the action before ending the chase.')
  const marks = groupedBy(encounterMarksOf(campaign.rules, game.play).marks, ({ mark }) => mark.subject)
  const choices = byId(review.endings)
  // The same on every closing, so that closing a reopened encounter keeps nothing twice.
  const keptId = (memberId: string): string => `${id}-${memberId}`.slice(0, LIMITS.nameLength)

  const written = reviewLinesOf(campaign, id, encounter, game).flatMap(
    ({ subject, fromGarage, before, after, earlier }) => {
      const choice = choices.get(subject.id) ?? earlier
      if (!fromGarage && !choice.keep) return []
      const recordId = fromGarage ? subject.id : keptId(subject.id)
      const record = findSubject(campaign, recordId) ?? asRecord(campaign, subject, recordId)
      const present = fromGarage ? record : { ...record, deletedAt: null }
      const ended = withWear(campaign, present, { ...after, ...choice.values })
      const outcome: CarryOver = {
        id: recordId,
        ...(!fromGarage && { keptFrom: subject.id }),
        marks: marks.get(subject.id)?.length ?? 0,
        changes: namedChanges(ended, wearChanges(before, wearOf(system, ended))),
        amended: changesOf(system, subject, ended),
      }
      return { subject, ended, outcome }
    },
  )

  const outcomes = written.map(({ outcome }) => outcome)
  const keptIds = new Map(outcomes.flatMap((outcome) => (outcome.keptFrom ? [[outcome.keptFrom, outcome.id]] : [])))
  const keptVehicles = written.flatMap(({ subject, ended, outcome }) =>
    outcome.keptFrom && isVehicle(ended) && isVehicle(subject) ? withKeptCrew(ended, subject, keptIds) : [],
  )
  const summary: Summary = {
    id,
    sequence: campaign.sequence + 1,
    name: encounter.name,
    date: review.date ?? campaign.date,
    closedAt: now,
    // A round in which nothing was done does not count.
    rounds: game.play.steps[game.play.cursor - 1]?.round ?? game.chase.round,
    result: resultOf(system, game.chase)?.sentence ?? null,
    vehicles: castOf(game.chase).vehicles.map(({ name }) => name),
    outcomes,
  }
  const subjects = written.map(({ ended }) => ended)
  const garage = withSeated(withSubjects(campaign, subjects), keptVehicles)
  const reopened = campaign.reopened.filter((other) => other.id !== id)
  return { ...garage, date: summary.date, sequence: summary.sequence, closed: [...campaign.closed, summary], reopened }
}

/** What belongs to one chase only, such as where it stood, stays behind. */
function asRecord({ rules }: Campaign, member: Subject, id: string): Subject {
  const system = systemOf(rules)
  const schema = isVehicle(member) ? system.schemas.vehicle : system.schemas.person
  const parked = recordOf(system, { ...member, ...wearOf(system, member) })
  const left = new Set(['speed', 'position', 'secret'])
  return schema.parse({ ...Object.fromEntries(Object.entries(parked).filter(([field]) => !left.has(field))), id })
}

/** Those aboard who are kept with it stay in their seats. */
function withKeptCrew(record: Vehicle, member: Vehicle, keptIds: Map<string, string>): Vehicle {
  const kept = (personId: string | null | undefined): string | null => keptIds.get(personId ?? '') ?? null
  return {
    ...record,
    driver: kept(member.driver),
    passengers: member.passengers.flatMap((personId) => kept(personId) ?? []),
    weapons: record.weapons.map((weapon, slot) => ({ ...weapon, gunner: kept(member.weapons[slot]?.gunner) })),
  }
}

/** Why a closed encounter cannot be played on, if it cannot. */
export function whyNotReopen(campaign: Campaign, encounters: readonly OpenEncounter[], id: string): string | null {
  const { sequence, outcomes } = findById(campaign.closed, id) ?? gone('encounter')
  const later = <T extends { sequence: number }>(list: T[]): T[] => list.filter((entry) => entry.sequence > sequence)
  const changed = new Set([
    ...later(campaign.repairs).flatMap(({ subject, kind, changes }) =>
      kind !== 'upgrade' && changes.length > 0 ? subject : [],
    ),
    ...later(campaign.closed).flatMap((summary) => summary.outcomes.filter(isChange).map((outcome) => outcome.id)),
  ])
  for (const outcome of outcomes) {
    const name = findSubject(campaign, outcome.id)?.name
    const holder = holderOf(encounters, outcome.id)
    if (changed.has(outcome.id)) return `The condition of ${name} has changed since this encounter ended.`
    if (holder) return `${name} is in “${holder.name}”, which is still running.`
  }
  return null
}

function isChange({ changes }: CarryOver): boolean {
  return changes.length > 0
}

/** Takes back what closing wrote. What it kept is deleted, and so can still be brought back. */
export function withReopened(campaign: Campaign, id: string, now: string): Campaign {
  const summary = findById(campaign.closed, id) ?? gone('encounter')
  const subjects = summary.outcomes.flatMap(({ id: recordId, keptFrom, changes }) => {
    const record = findSubject(campaign, recordId)
    if (!record) return []
    if (keptFrom) return { ...record, deletedAt: now }
    return withWear(campaign, record, Object.fromEntries(changes.map((change) => [keyOf(change), change.before])))
  })
  const garage = withSeated(withSubjects(campaign, subjects), [])
  return {
    ...garage,
    closed: campaign.closed.filter((other) => other !== summary),
    reopened: withPut(campaign.reopened, [summary]),
  }
}
