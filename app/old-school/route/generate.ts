import landscapes from '../../../resources/library/landscapes.json' with { type: 'json' }
import { seededThrower } from '../../dice/seeded'
import { SURROUNDINGS } from '../../encounter/scenario'
import { parse } from '../../input/parse'
import { obstacleTable, type Roadside } from '../obstacle-tables'
import { type Route, routeSchema } from './route'

export const LANDSCAPES = ['city', 'highway', 'badlands', 'mountain'] as const
export type Landscape = (typeof LANDSCAPES)[number]

export const ROUTE_FEET = { least: 1_000, most: 50_000 }

/** There is one fork and one stretch in each leg of about this length. */
const LEG_FEET = 3_200
/** The chase gets going before it meets anything. */
const CLEAR_FEET = 250
const ROUND_FEET = 50

export interface RouteRecipe {
  landscape: Landscape
  /** In feet, from position 0 to the finish. */
  length: number
  seed: number
}

function rounded(feet: number): number {
  return Math.round(feet / ROUND_FEET) * ROUND_FEET
}

/** A whole route. The same order always gives the same one. */
export function generateRoute({ landscape, length, seed }: RouteRecipe): Route {
  const table = landscapes[landscape]
  const thrower = seededThrower(seed)
  const between = (least: number, most: number): number => least + ((most - least) * (thrower(1, 101) - 1)) / 100
  /** Deals the whole list before anything comes up a second time. */
  const deckOf = <T>(cards: readonly T[]): (() => T | undefined) => {
    const left: T[] = []
    return () => {
      if (left.length === 0) left.push(...cards)
      return left.splice(thrower(1, left.length) - 1, 1)[0]
    }
  }
  const solids = obstacleTable(table.surroundings as Roadside).flatMap(({ obstacle, weight }) =>
    Array.from({ length: weight }, () => obstacle),
  )
  const [hazard, solid, stretch] = [deckOf<object>(table.hazards), deckOf(solids), deckOf(table.stretches)]
  const [shortCut, detour] = [deckOf(table.shortCuts), deckOf(table.detours)]

  // One thing lies somewhere in each equal part of the road, so that they neither bunch up nor keep time.
  const parts = Math.max(2, Math.round((length - CLEAR_FEET) / table.spacing))
  const obstacles: object[] = Array.from({ length: parts }, (_, part) => ({
    ...(part % 2 === 0 ? hazard() : solid()),
    position: rounded(CLEAR_FEET + ((length - CLEAR_FEET) * (part + between(0.2, 0.7))) / parts),
  }))
  const legs = Math.max(1, Math.round(length / LEG_FEET))
  const [forks, stretches]: [object[], object[]] = [[], []]
  for (let leg = 0; leg < legs; leg++) {
    const at = (share: number): number => rounded(((leg + share) * length) / legs)
    const [forkFrom, stretchFrom] = thrower(1, 2) === 1 ? [0.2, 0.68] : [0.56, 0.2]
    const [id, from, to] = [
      `route-fork-${leg + 1}`,
      at(forkFrom + between(0, 0.06)),
      at(forkFrom + between(0.28, 0.36)),
    ]
    // A short cut has a price, and a detour is clear.
    if (leg === 0 || thrower(1, 3) > 1) {
      const own = rounded((to - from) * between(0.6, 0.8))
      forks.push({ id, name: shortCut(), from, to, length: own, road: -thrower(1, 2), terrain: 'rough' })
      obstacles.push({ ...hazard(), fork: id, position: rounded(own * between(0.35, 0.7)) })
    } else forks.push({ id, name: detour(), from, to, length: rounded((to - from) * between(1.1, 1.25)) })
    stretches.push({ ...stretch(), from: at(stretchFrom), to: at(stretchFrom + between(0.15, 0.25)) })
  }
  return parse(routeSchema, {
    obstacles: obstacles.map((obstacle, index) => ({ ...obstacle, id: `route-${index + 1}` })),
    stretches,
    forks,
    finish: length,
    finishName: deckOf(table.finishes)(),
    surroundings: SURROUNDINGS.find((one) => one === landscape) ?? 'wilds',
  })
}
