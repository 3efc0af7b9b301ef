import { findById } from '../../encounter/chase'
import type { Command } from '../commands'
import { carOf, hasMoveLeft } from '../rules/position'
import { canMove } from '../rules/vehicle'
import type { Car, Chase } from '../schema'

/** What the table is looking at, which both pictures bring out. */
export interface Attention {
  /** The vehicles that are acting or aimed at. */
  singledOut: string[]
  /** The id of whatever is aimed at. For a person it is their vehicle's. */
  target: string | null
  /** The move being chosen, or the rest of one that is waiting for a roll. */
  move: { car: Car; speed: number; take?: readonly string[] } | null
}

export const NO_ATTENTION: Attention = { singledOut: [], target: null, move: null }

export function attentionOf(
  chase: Chase,
  focus?: string | null,
  intent?: Command | null,
  waiting?: boolean,
): Attention {
  const target =
    intent && 'target' in intent && intent.target ? (carOf(chase, intent.target)?.id ?? intent.target) : null
  const singledOut = [focus ?? [], target ?? []].flat()
  const car = intent?.do === 'drive' ? findById(chase.vehicles, intent.vehicle) : undefined
  const moves = intent?.do === 'drive' && car && canMove(car) && (waiting ? car.move === 'made' : hasMoveLeft(car))
  return { singledOut, target, move: moves ? { car, speed: intent.speed ?? car.speed, take: intent.take } : null }
}

/** "Wasp 4" without its number. */
export function stemOf(name: string): string {
  return name.replace(/\s*\d+$/, '') || name
}

const MOST_LETTERS = 3

/** "W4" for Wasp 4, or "Wa4" where there are Wolves too. Old Patience is "OP". */
export function shortNames(vehicles: readonly { name: string }[]): (name: string) => string {
  const stems = [...new Set(vehicles.map(({ name }) => stemOf(name)))]
  const start = (stem: string, letters: number): string => [...stem.replace(/^the /i, '')].slice(0, letters).join('')
  return (name) => {
    const stem = stemOf(name)
    const words = name.replace(/^the /i, '').split(' ')
    if (stem === name && words.length > 1)
      return words
        .slice(0, MOST_LETTERS)
        .map((word) => start(word, 1))
        .join('')
    let letters = 1
    const isShared = (other: string): boolean => other !== stem && start(other, letters) === start(stem, letters)
    while (letters < MOST_LETTERS && stems.some(isShared)) letters++
    return start(stem, letters) + name.slice(stem.length).trim()
  }
}
