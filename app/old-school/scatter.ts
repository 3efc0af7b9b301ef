import tables from '../../resources/library/obstacles.json'
import type { Thrower } from '../dice/seeded'
import { parse } from '../input/parse'
import { signed } from '../text/words'
import { type Obstacle, obstacleSchema } from './schema'

export const SURROUNDINGS = ['street', 'highway', 'off-road'] as const
export type Surroundings = (typeof SURROUNDINGS)[number]

/** An obstacle that has not been put anywhere yet. */
export type Hazard = Omit<Obstacle, 'id' | 'position'>

/** With the defaults for all that the entry leaves out. */
export function plainHazard(entry: { name: string }): Hazard {
  const { id: _id, position: _position, ...hazard } = parse(obstacleSchema, { ...entry, id: entry.name, position: 0 })
  return hazard
}

/** The app's own table. A hazard's weight is how many faces of a d20 bring it up. */
export function obstacleTable(surroundings: Surroundings): { hazard: Hazard; weight: number }[] {
  return tables[surroundings].map(({ weight, ...entry }) => ({ hazard: plainHazard(entry), weight }))
}

/** "oncoming at 30 mph, check at −2" */
export function describeHazard({ pedestrians, armor, speed, modifier }: Hazard): string {
  const kind = [pedestrians && 'people', armor !== 'none' && `${armor} armor`]
  const motion = speed !== 0 && `${speed < 0 ? 'oncoming at ' : ''}${Math.abs(speed)} mph`
  return [...kind, motion, `check at ${signed(modifier)}`].filter(Boolean).join(', ')
}

export interface Scattering {
  surroundings: Surroundings
  count: number
  /** In feet. */
  from: number
  to: number
}

const ROUND_FEET = 10

/** One obstacle somewhere in each equal stretch of the road, so that they neither bunch up nor keep time. */
export function scatter({ surroundings, count, from, to }: Scattering, thrower: Thrower): Omit<Obstacle, 'id'>[] {
  const faces = obstacleTable(surroundings).flatMap(({ hazard, weight }) => Array<Hazard>(weight).fill(hazard))
  const stretch = (to - from) / count
  return Array.from({ length: count }).flatMap((_, index) => {
    const hazard = faces[thrower(1, faces.length) - 1]
    const offset = stretch * (index + (thrower(1, 80) + 10) / 100)
    return hazard ? { ...hazard, position: from + Math.trunc(offset / ROUND_FEET) * ROUND_FEET } : []
  })
}
