import type { Campaign, Summary } from '../campaign/campaign'
import type { Encounter } from '../campaign/encounter'
import { type BillLine, billFor } from '../campaign/upkeep/bill'
import { isAboard, isDead, type Person, type Subject, type Vehicle } from '../encounter/cast'
import { type Chase, castOf, findById, isVehicle } from '../encounter/chase'
import { OUTCOME_WORDS } from '../encounter/ending'
import { resultOf } from '../encounter/goal'
import type { Names } from '../encounter/log'
import type { Play } from '../encounter/play'
import { playersOf, playersVehicle } from '../encounter/sides'
import type { System } from '../encounter/system'
import { Refusal } from '../input/refusal'
import type { Vital } from '../sheets/content'
import type { TitledChart } from '../sheets/story'
import { systemOf } from '../systems'
import { groupedBy } from '../text/groups'
import { moneyInWords, roundedMoney } from '../text/money'
import { count, dotted, figure, listed } from '../text/words'
import { type Moment, momentsOf, woundsOf } from './moments'
import { asWitnessed } from './witness'

/** How a chase went, for its players: it holds no note, no secret that stayed one, and no game master's correction. */
export interface Recap {
  name: string
  subtitle: string
  vitals: Vital[]
  /** The vehicle that the headline is about, or else the players'. */
  star: Pick<Vehicle, 'silhouette' | 'colour' | 'picture'> | null
  headline: string
  standfirst: string
  charts: TitledChart[]
  moments: Moment[]
  damage: Damage[]
  /** Who else did not last, in a sentence. It may be empty. */
  putOut: string
  /** Null unless the campaign has a price for something that is needed. */
  bill: { lines: { what: string; quantity: string; cost: string }[]; total: string } | null
}

/** How one of the players, or one of their vehicles, came out of it. */
export interface Damage {
  name: string
  isVehicle: boolean
  /** Null for a vehicle that has none. */
  hp: { now: number; most: number } | null
  state: string
  /** What did it. */
  note: string
}

export function closedChase(
  campaign: Campaign,
  id: string | null,
  encounter: Encounter | null,
): { summary: Summary; play: Play } {
  const summary = findById(campaign.closed, id)
  if (!summary || !encounter?.play) throw new Refusal('A recap or a report needs an encounter that has been closed.')
  return { summary, play: encounter.play }
}

/** With what the game master changed in the closing review. */
export function amended<T extends Subject>(subject: T, { outcomes }: Summary): T {
  const changes = outcomes.find(({ id, keptFrom }) => (keptFrom ?? id) === subject.id)?.amended ?? []
  return { ...subject, ...Object.fromEntries(changes.map(({ field, after }) => [field, after])) }
}

const MOST_NAMED = 8

export async function recapOf(campaign: Campaign, id: string | null, encounter: Encounter | null): Promise<Recap> {
  const { summary, play } = closedChase(campaign, id, encounter)
  const system = systemOf(campaign.rules)
  const content = await system.sheets()
  const witnessed = asWitnessed(system, play)
  const { opening, last, truth, states, steps, names } = witnessed
  const cast = castOf(last)
  const hero = findById(cast.vehicles, (playersVehicle(opening) ?? playersVehicle(last))?.id ?? null)
  const players = new Set([opening, last].flatMap((state) => playersOf(state).map((person) => person.id)))
  const crew = cast.people.filter((person) => players.has(person.id)).map((person) => amended(person, summary))
  const isTheirs = (vehicle: Vehicle): boolean =>
    vehicle === hero || crew.some((person) => isAboard(findById(opening.vehicles, vehicle.id) ?? vehicle, person.id))
  const rides = cast.vehicles.filter(isTheirs).map((vehicle) => amended(vehicle, summary))
  const ours = new Set([...rides, ...crew].map((subject) => subject.id))
  const { moments, pins } = momentsOf(system, content.recap, witnessed, ours)
  const rivals = cast.vehicles.filter((vehicle) => !ours.has(vehicle.id))
  const beaten = last.vehicles.filter((vehicle) => !ours.has(vehicle.id) && system.scenario.isOut(last, vehicle))
  const lost = crew.filter((person) => diedSince(opening, person))
  const damageOf = (subject: Vehicle | Person): Damage => ({
    name: names(subject.id),
    isVehicle: isVehicle(subject),
    hp: 'hp' in subject ? { now: subject.hp, most: subject.maxHp } : null,
    state: isVehicle(subject) ? content.vehicleState(subject) : content.personState(subject),
    note: isVehicle(subject) ? woundsOf(system, witnessed, subject.id) : '',
  })
  const { headline, places } = headlineOf(system, truth, last)
  const named = cast.vehicles.find(({ name }) => headline.startsWith(`${name} `))
  const star = named ?? hero
  const who = hero && (named === hero && !places ? 'It' : hero.name)
  const standing = hero && `${who} ends ${content.recap.standing(last, amended(hero, summary))}`
  const events = steps.flatMap(({ step }) => step.events)
  return {
    name: summary.name,
    subtitle: dotted(`${system.name} chase recap`, summary.date),
    vitals: [
      { name: 'Rounds', value: figure(summary.rounds) },
      { name: 'Rivals', value: figure(rivals.length) },
      { name: 'Put out', value: figure(beaten.length) },
      { name: 'Crew lost', value: lost.length === 0 ? 'None' : figure(lost.length) },
    ],
    star: star ? { silhouette: star.silhouette, colour: star.colour, picture: star.picture } : null,
    headline,
    standfirst: [
      places,
      standing,
      lost.length > 0 && `${someNames(lost, names)} ${lost.length > 1 ? 'are' : 'is'} dead.`,
    ]
      .filter(Boolean)
      .join(' '),
    charts: hero ? content.recap.charts({ states, hero: hero.id, pins, events }) : [],
    moments,
    damage: [...rides, ...crew].map(damageOf),
    putOut: someNames(beaten, names),
    bill: billOf(campaign, [...rides, ...crew], names),
  }
}

/** How the chase ended, and a race's other places. It is judged from the `truth`, and names only those who are `known`. */
export function headlineOf(system: System, truth: Chase, known: Chase = truth): { headline: string; places: string } {
  const outcome = resultOf(system, truth)?.outcome
  const result = outcome && resultOf(system, { ...known, outcome })
  if (!result) return { headline: 'The chase is broken off', places: '' }
  // The sentence would give a secret winner's success to someone else.
  const isUnseen = truth.vehicles.some(
    ({ id, side }) => (truth.ending.race || side === 'quarry') && !findById(known.vehicles, id),
  )
  const others = result.placings.flatMap(({ name, place, label }) =>
    place !== null && place > 1 ? `${name} ${label}` : [],
  )
  return {
    headline: isUnseen ? OUTCOME_WORDS[result.outcome].label : result.sentence,
    places: others.length > 0 ? `Then come ${listed(others.slice(0, MOST_NAMED))}.` : '',
  }
}

function someNames(subjects: readonly Subject[], names: Names): string {
  const all = subjects.map(({ id }) => names(id))
  return listed(
    all.length > MOST_NAMED + 1 ? [...all.slice(0, MOST_NAMED), count(all.length - MOST_NAMED, 'other')] : all,
  )
}

function billOf(campaign: Campaign, subjects: readonly Subject[], names: Names): Recap['bill'] {
  const { lines, total } = billFor(campaign, subjects)
  const { money } = campaign
  if (!money || total === null) return null
  // Each vehicle has its own lines, and the crew share theirs.
  const whatOf = ({ subject, remedy }: BillLine): string =>
    `${isVehicle(subject) ? names(subject.id) : 'The crew'}: ${remedy.label.toLowerCase()}`
  const charged = lines.filter(({ cost }) => cost !== null)
  const priced = [...groupedBy(charged, whatOf)].map(([what, alike]) => {
    const quantity = alike.reduce((sum, line) => sum + line.quantity, 0)
    const cost = alike.reduce((sum, line) => sum + (line.cost ?? 0), 0)
    const each = `${figure(quantity)} × ${figure(roundedMoney(cost / quantity))}`
    return { what, quantity: quantity > 1 ? each : '', cost: moneyInWords(cost, money.currency) }
  })
  return { lines: priced, total: moneyInWords(total, money.currency) }
}

/** Whether they are dead, and were not when the chase opened. */
export function diedSince(opening: Chase, person: Person): boolean {
  return isDead(person) && findById(castOf(opening).people, person.id)?.condition !== 'dead'
}
