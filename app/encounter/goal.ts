import { capitalised, count, feet, listed, ordinal } from '../text/words'
import type { Ride } from './cast'
import { type Chase, castOf, findById } from './chase'
import { isHoldOut, type Outcome, winnerOf } from './ending'
import type { Tone } from './log'
import { playersSide, playersVehicle } from './sides'
import type { System } from './system'

// R7 in words: what the chase is for, how near its end is, and how it ended.

export interface Goal {
  /** "Reach the ferry" */
  aim: string
  /** For each limit: "1,200 ft" and "to the ferry", or "3 rounds" and "left". */
  left: { amount: string; of: string }[]
  /** How much of the way has been come by the nearest limit, from 0 to 1. Null where nothing measures it. */
  share: number | null
}

export function goalOf({ scenario: { distances } }: System, chase: Chase): Goal {
  const { finish, finishName, gap, rounds, race } = chase.ending
  const runner = race ? playersVehicle(chase) : prizeOf(chase)
  // Without distances, getting away always ends the chase.
  const aims = distances ? [] : ['get away']
  const measures: [amount: string, of: string, share: number][] = []
  if (finish !== null) aims.push(`${race ? 'race to' : 'reach'} ${finishName ?? 'the finish'}`)
  if (gap !== null && !race) aims.push(`open a gap of ${feet(gap)}`)
  if (rounds !== null && isHoldOut(chase.ending)) aims.push(`last ${count(rounds, 'round')}`)
  if (distances && runner) {
    const [position, lead] = [distances.positionOf(runner), distances.leadOf(chase, runner)]
    if (finish !== null)
      measures.push([feet(Math.max(0, finish - position)), `to ${finishName ?? 'the finish'}`, position / finish || 0])
    if (gap !== null && lead !== null && !race) measures.push([feet(Math.max(0, gap - lead)), 'more lead', lead / gap])
  }
  if (rounds !== null) {
    const left = Math.max(0, rounds - chase.round + 1)
    measures.push([count(left, 'round'), 'left', (chase.round - 1) / rounds])
  }
  const aim = listed(aims, 'or') || 'get away'
  const hunts = !race && playersSide(chase) === 'pursuer'
  return {
    aim: hunts ? `Stop ${runner?.name ?? 'the quarry'} before it can ${aim}` : capitalised(aim),
    left: measures.map(([amount, of]) => ({ amount, of })),
    share: measures.length > 0 ? Math.min(1, Math.max(0, ...measures.map(([, , share]) => share))) : null,
  }
}

/** The one that is named, or else the players' own if it flees, or else the first of the quarry. */
function prizeOf(chase: Chase): Ride | undefined {
  const players = playersVehicle(chase)
  const usual = players?.side === 'quarry' ? players : chase.vehicles.find(({ side }) => side === 'quarry')
  return findById(castOf(chase).vehicles, chase.ending.prize) ?? usual
}

export interface Placing {
  id: string
  name: string
  /** Null for one that did not finish. */
  place: number | null
  /** "1st", "Out" or "Still racing" */
  label: string
}

export interface ChaseResult {
  outcome: Outcome
  /** "Magpie reaches the ferry" */
  sentence: string
  /** Null when neither side has won. In a race, the players win by coming first. */
  playersWon: boolean | null
  tone: Tone
  /** Empty unless it is a race. */
  placings: Placing[]
}

/** How the chase ended. For one that is closed before a round has judged it, how it stands. Null if it was still open. */
export function resultOf(system: System, chase: Chase): ChaseResult | null {
  const outcome = chase.outcome ?? system.scenario.outcome(chase)
  if (outcome === null) return null
  const placings = chase.ending.race ? placingsOf(system, chase) : []
  const playersWon = havePlayersWon(system, chase, outcome)
  const tone = playersWon === null ? 'skid' : playersWon ? 'hold' : 'harm'
  const sentence = chase.ending.race ? raceInWords(placings) : outcomeInWords(chase, outcome)
  return { outcome, sentence, playersWon, tone, placings }
}

export function havePlayersWon({ scenario }: System, chase: Chase, outcome: Outcome): boolean | null {
  if (chase.ending.race) {
    const own = playersVehicle(chase)
    return own !== undefined && scenario.distances?.placeOf(own) === 1
  }
  const winner = winnerOf(outcome, chase.ending)
  return winner && winner === playersSide(chase)
}

function placingsOf({ scenario }: System, chase: Chase): Placing[] {
  const rank = (vehicle: Ride): number => scenario.distances?.placeOf(vehicle) ?? Number.MAX_SAFE_INTEGER
  const positionOf = (vehicle: Ride): number => scenario.distances?.positionOf(vehicle) ?? 0
  return chase.vehicles
    .toSorted((one, other) => rank(one) - rank(other) || positionOf(other) - positionOf(one))
    .map((vehicle) => {
      const place = scenario.distances?.placeOf(vehicle) ?? null
      const unplaced = scenario.isOut(chase, vehicle) ? 'Out' : 'Still racing'
      return { id: vehicle.id, name: vehicle.name, place, label: place === null ? unplaced : ordinal(place) }
    })
}

function raceInWords(placings: readonly Placing[]): string {
  const winners = placings.filter(({ place }) => place === 1).map(({ name }) => name)
  if (winners.length === 0) return 'Nobody finishes the race'
  return `${listed(winners)} ${winners.length > 1 ? 'tie for first' : 'wins the race'}`
}

function outcomeInWords(chase: Chase, outcome: Outcome): string {
  const { prize, finishName } = chase.ending
  const quarry = chase.vehicles.filter(({ side }) => side === 'quarry')
  const one = prize === null ? quarry.length === 1 && outcome !== 'quarry-taken' && quarry[0] : prizeOf(chase)
  const name = one ? one.name : 'The quarry'
  const sentences: Record<Outcome, string> = {
    finished: `${name} reaches ${finishName ?? 'the finish'}`,
    escaped: `${name} gets away`,
    'pursuers-stopped': 'The pursuers are stopped',
    'quarry-taken': `${name} is taken`,
    'quarry-stopped': `${name} is stopped`,
    'quarry-crashed': `${name} crashes`,
    undecided: isHoldOut(chase.ending) ? `${name} holds out` : 'Time runs out with no winner',
  }
  return sentences[outcome]
}
