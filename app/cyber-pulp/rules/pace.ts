import type { Rulings } from '../rulings'

export const PACES = ['faster', 'equal', 'slower'] as const
export type Pace = (typeof PACES)[number]

/** C5: the least top speed that is significantly faster than this one. */
export function significantlyAbove({ significantGap }: Rulings, mph: number): number {
  return Math.max(mph + 1, Math.ceil((mph * (100 + significantGap)) / 100))
}

/** The greatest top speed that is significantly slower than this one. */
export function significantlyBelow({ significantGap }: Rulings, mph: number): number {
  return Math.min(mph - 1, Math.floor((mph * 100) / (100 + significantGap)))
}

/** How one top speed compares with another. */
export function paceOf(rulings: Rulings, mph: number, otherMph: number): Pace {
  if (mph >= significantlyAbove(rulings, otherMph)) return 'faster'
  return mph <= significantlyBelow(rulings, otherMph) ? 'slower' : 'equal'
}
