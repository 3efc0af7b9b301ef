import { type Chase, castOf, findById } from '../encounter/chase'
import type { Outcome } from '../encounter/ending'
import type { Names } from '../encounter/log'
import type { Teller } from '../sheets/story'
import { listed } from '../text/words'

const DEEDS: Record<Exclude<Outcome, 'finished' | 'undecided'>, string> = {
  escaped: 'got away',
  'pursuers-stopped': 'outlasted the pursuers',
  'quarry-taken': 'was taken',
  'quarry-stopped': 'was stopped',
  'quarry-crashed': 'crashed',
}

/** Who won, and a race's other places. It names only those who are in `last`. */
export function headlineOf(
  teller: Teller,
  outcome: Outcome | null,
  opening: Chase,
  last: Chase,
  names: Names,
): { headline: string; places: string } {
  const { race, prize, finishName } = last.ending
  if (race) {
    const placings = teller.placings(last)
    const winners = placings.filter(({ place }) => place === 1).map(({ id }) => names(id))
    const others = placings.slice(winners.length, 6).map(({ id, place }) => `${names(id)} ${ordinal(place)}`)
    const won = `${listed(winners)} ${winners.length > 1 ? 'shared' : 'won'} the race`
    const isWon = winners.length > 0 && winners.length < 4
    return {
      headline: isWon ? won : 'The race had no winner',
      places: others.length > 0 ? `Then came ${listed(others)}.` : '',
    }
  }
  const quarries = opening.vehicles.filter(({ side }) => side === 'quarry')
  const named = prize === null ? quarries.length === 1 && quarries[0] : findById(castOf(last).vehicles, prize)
  const quarry = named ? names(named.id) : 'The quarry'
  const deed =
    outcome === 'finished' ? `made ${finishName ?? 'the finish'}` : outcome && outcome !== 'undecided' && DEEDS[outcome]
  const undecided = outcome ? 'Time ran out, with no winner' : 'The chase was broken off'
  return { headline: deed ? `${quarry} ${deed}` : undecided, places: '' }
}

function ordinal(place: number): string {
  return ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'][place - 1] ?? `in place ${place}`
}
