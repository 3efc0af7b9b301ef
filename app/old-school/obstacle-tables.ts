import tables from '../../resources/library/obstacles.json' with { type: 'json' }
import { parse } from '../input/parse'
import { type Obstacle, obstacleSchema } from './schema'

export const ROADSIDES = ['street', 'highway', 'off-road'] as const
export type Roadside = (typeof ROADSIDES)[number]

/** The app's own table of things to hit. A weight is how many faces of a d20 bring one up. None has a place yet. */
export function obstacleTable(roadside: Roadside): { obstacle: Obstacle; weight: number }[] {
  return tables[roadside].map(({ weight, ...entry }) => ({
    obstacle: parse(obstacleSchema, { ...entry, id: 'sudden', position: 0 }),
    weight,
  }))
}
