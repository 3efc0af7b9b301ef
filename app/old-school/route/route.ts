import type * as z from 'zod'
import type { Call } from '../../encounter/calls'
import { findById } from '../../encounter/chase'
import { SURROUNDINGS } from '../../encounter/scenario'
import { name, oneOf, whole } from '../../input/fields'
import { LIMITS } from '../../input/limits'
import type { Command } from '../commands'
import { type Chase, chaseSchema } from '../schema'

/** A route on its own, as it is made from a seed or kept for another encounter. */
export const routeSchema = chaseSchema.pick({ obstacles: true, stretches: true, forks: true }).extend({
  finish: whole(-LIMITS.feet, LIMITS.feet).nullable(),
  finishName: name.nullable(),
  /** Where its complications are drawn from. */
  surroundings: oneOf(SURROUNDINGS).optional(),
})

export type Route = z.output<typeof routeSchema>

/** The fields of a chase that the route editor changes. */
const EDITED = ['obstacles', 'stretches', 'forks', 'cues', 'ending', 'road', 'terrain', 'surroundings'] as const
export type RouteChange = Partial<Pick<Chase, (typeof EDITED)[number]>>

export function routeOf({ obstacles, stretches, forks, surroundings, ending: { finish, finishName } }: Chase): Route {
  return { obstacles, stretches, forks, finish, finishName, surroundings }
}

/** Puts these obstacles in the place of the chase's own. No cue goes on revealing one that is gone. */
export function withObstacles(chase: Chase, obstacles: Chase['obstacles']): RouteChange {
  const isGone = (id: string): boolean => !findById(obstacles, id) && findById(chase.obstacles, id) !== undefined
  return { obstacles, cues: chase.cues.map((cue) => ({ ...cue, reveal: cue.reveal.filter((id) => !isGone(id)) })) }
}

/** Puts the route in the place of the chase's own. Its finish replaces a gap as the goal, and a race keeps one. */
export function withRoute(chase: Chase, route: Route): RouteChange {
  const { obstacles, stretches, forks, surroundings = chase.surroundings, ...end } = route
  const ending =
    end.finish === null && chase.ending.race
      ? chase.ending
      : { ...chase.ending, ...end, gap: end.finish === null ? chase.ending.gap : null }
  return { ...withObstacles(chase, obstacles), stretches, forks, ending, surroundings }
}

function differ(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other)
}

/** The one step that gives a running chase the route of `draft`. A single obstacle has a step that names it. */
export function commandFor(chase: Chase, draft: Chase): Command | Call | null {
  const fields = EDITED.filter((field) => differ(chase[field], draft[field]))
  const placed = draft.obstacles.filter((obstacle) => differ(obstacle, findById(chase.obstacles, obstacle.id)))
  const gone = chase.obstacles.filter(({ id }) => !findById(draft.obstacles, id))
  if (fields.length === 1 && placed.length + gone.length === 1) {
    if (placed[0]) return { do: 'placeObstacle', obstacle: placed[0] }
    if (gone[0]) return { do: 'removeObstacle', obstacle: gone[0].id }
  }
  return fields.length === 0
    ? null
    : { do: 'set', values: Object.fromEntries(fields.map((field) => [field, draft[field]])) }
}
