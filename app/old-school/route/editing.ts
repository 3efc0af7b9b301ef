import { type Cue, cueSchema } from '../../encounter/scenario'
import { parse } from '../../input/parse'
import { obstacleSpotAt, type Spot, spotOf } from '../rules/position'
import { type Chase, type Fork, type Obstacle, obstacleSchema, type Stretch } from '../schema'
import { placesOn, stretchId } from './course'
import { type RouteChange, withObstacles } from './route'

/** Things are put down on multiples of this, and an arrow key moves one by it. */
export const GRID_FEET = 50

const OBSTACLES = {
  solid: { name: 'Barricade' },
  traffic: { name: 'Traffic', speed: 25 },
  pedestrians: { name: 'Crowd', pedestrians: true },
  corner: { name: 'Corner', kind: 'corner' },
  slick: { name: 'Slick', kind: 'slick' },
  spikes: { name: 'Spikes', kind: 'spikes' },
  jump: { name: 'Jump', kind: 'jump' },
}
export type ObstacleTool = keyof typeof OBSTACLES
export const OBSTACLE_TOOLS = Object.keys(OBSTACLES) as ObstacleTool[]
export const TOOLS = [...OBSTACLE_TOOLS, 'stretch', 'fork', 'cue', 'finish'] as const
export type Tool = (typeof TOOLS)[number]

const NEW_SECTION_FEET = 600
const NEW_SHORT_CUT_FEET = 400
/** From the last thing on the road to one that is added with no place of its own. */
const SPACING_FEET = 400

/** Whatever can be picked on the route. Its place is where it begins. */
export type RouteThing = Spot & { id: string; name: string } & (
    | { type: 'obstacle'; value: Obstacle }
    | { type: 'stretch'; value: Stretch }
    | { type: 'fork'; value: Fork }
    | { type: 'cue'; value: Cue }
    | { type: 'finish'; value: Chase['ending'] }
  )

/** Which end of a stretch or a fork is moved, if not the whole. */
export type End = 'from' | 'to'

/** In the order of the road. */
export function thingsOn(chase: Chase): RouteThing[] {
  const { ending } = chase
  const at = (position: number): Spot => ({ position, fork: null })
  const things: RouteThing[] = [
    ...chase.obstacles.map(
      (value): RouteThing => ({ type: 'obstacle', value, id: value.id, name: value.name, ...spotOf(chase, value) }),
    ),
    ...chase.stretches.map(
      (value, index): RouteThing => ({
        type: 'stretch',
        value,
        id: stretchId(index),
        name: value.name,
        ...at(value.from),
      }),
    ),
    ...chase.forks.map(
      (value): RouteThing => ({ type: 'fork', value, id: value.id, name: value.name, ...at(value.from) }),
    ),
    ...chase.cues.flatMap((value): RouteThing[] =>
      'place' in value.when ? [{ type: 'cue', value, id: value.id, name: 'Cue', ...at(value.when.place) }] : [],
    ),
  ]
  if (ending.finish !== null) {
    things.push({
      type: 'finish',
      value: ending,
      id: 'finish',
      name: ending.finishName ?? 'The finish',
      ...at(ending.finish),
    })
  }
  return things.sort((one, other) => one.position - other.position)
}

export function onGrid(feet: number): number {
  return Math.round(feet / GRID_FEET) * GRID_FEET + 0
}

/** Past everything else; or where there is a finish, in the middle of the longest clear run before it. */
export function freePlace(chase: Chase): Spot {
  const { finish } = chase.ending
  const front = Math.max(0, ...chase.vehicles.map(({ position }) => position))
  const taken = [front, ...placesOn(chase).filter((position) => position > front)].sort((one, other) => one - other)
  const runs = taken.flatMap((to, index) => {
    const from = taken[index - 1]
    return from !== undefined && finish !== null && to <= finish ? { from, to } : []
  })
  const [longest] = runs.sort((one, other) => other.to - other.from - (one.to - one.from))
  return { position: onGrid(longest ? (longest.from + longest.to) / 2 : Math.max(...taken) + SPACING_FEET), fork: null }
}

/** The change that adds a thing, and its id. `own` is what an obstacle has in place of the usual figures. */
export function added(chase: Chase, tool: Tool, place: Spot, id: string, own: object = {}): [RouteChange, string] {
  const { position } = place
  const { finish } = chase.ending
  const room = finish !== null && finish > position ? finish - position : NEW_SECTION_FEET
  const section = { from: position, to: position + Math.min(room, NEW_SECTION_FEET), terrain: 'even' } as const
  switch (tool) {
    case 'finish':
      return [{ ending: { ...chase.ending, finish: position } }, 'finish']
    case 'cue':
      return [{ cues: [...chase.cues, parse(cueSchema, { id, when: { place: position } })] }, id]
    case 'stretch':
      return [
        { stretches: [...chase.stretches, { ...section, name: 'Wet road', road: -2 }] },
        stretchId(chase.stretches.length),
      ]
    case 'fork': {
      const length = Math.ceil((NEW_SHORT_CUT_FEET * (section.to - section.from)) / NEW_SECTION_FEET)
      return [{ forks: [...chase.forks, { ...section, id, name: 'Short cut', length, road: -2 }] }, id]
    }
    default: {
      const obstacle = parse(obstacleSchema, { ...OBSTACLES[tool], ...own, id, ...obstacleSpotAt(chase, place) })
      return [{ obstacles: [...chase.obstacles, obstacle] }, id]
    }
  }
}

/** The fields that make an obstacle another kind of thing. A name that was never changed follows the kind. */
export function asTool(obstacle: Obstacle, tool: ObstacleTool): Partial<Obstacle> {
  const { name, kind, speed, pedestrians } = parse(obstacleSchema, { ...OBSTACLES[tool], id: obstacle.id, position: 0 })
  const isNamed = Object.values(OBSTACLES).every((usual) => usual.name !== obstacle.name)
  return { name: isNamed ? obstacle.name : name, kind, speed, pedestrians }
}

export function changed(chase: Chase, thing: RouteThing, values: object): RouteChange {
  const put = <T extends object>(all: readonly T[], old: T): T[] =>
    all.map((one) => (one === old ? { ...old, ...values } : one))
  switch (thing.type) {
    case 'obstacle':
      return { obstacles: put(chase.obstacles, thing.value) }
    case 'stretch':
      return { stretches: put(chase.stretches, thing.value) }
    case 'cue':
      return { cues: put(chase.cues, thing.value) }
    case 'finish':
      return { ending: { ...thing.value, ...values } }
    case 'fork': {
      const { length } = { ...thing.value, ...values }
      const kept = (one: Obstacle): Obstacle =>
        one.fork === thing.id && one.position > length ? { ...one, position: length } : one
      return { forks: put(chase.forks, thing.value), obstacles: chase.obstacles.map(kept) }
    }
  }
}

/** A fork with one end moved saves or adds as much as it did. */
export function moved(chase: Chase, thing: RouteThing, place: Spot, end?: End): RouteChange {
  const { position } = place
  if (thing.type === 'obstacle') return changed(chase, thing, obstacleSpotAt(chase, place))
  if (thing.type === 'cue') return changed(chase, thing, { when: { place: position } })
  if (thing.type === 'finish') return changed(chase, thing, { finish: position })
  const was = thing.value
  const from = end === 'to' ? was.from : end === 'from' ? Math.min(position, was.to - GRID_FEET) : position
  const to =
    end === 'to' ? Math.max(position, from + GRID_FEET) : end === 'from' ? was.to : position + was.to - was.from
  if (thing.type === 'stretch') return changed(chase, thing, { from, to })
  const length = Math.max(GRID_FEET, thing.value.length + (to - from) - (was.to - was.from))
  return changed(chase, thing, { from, to, length })
}

/** The next road below (1) or above (−1) an obstacle, among those that run beside it. */
export function roadBeside({ forks }: Chase, { position, fork }: Spot, by: number): Spot {
  const roads = [
    null,
    ...forks.flatMap(({ id, from, to }) => (id === fork || (from <= position && position <= to) ? id : [])),
  ]
  return { position, fork: roads[Math.max(0, Math.min(roads.length - 1, roads.indexOf(fork) + by))] ?? null }
}

/** A fork takes what lies on it along. */
export function removed(chase: Chase, thing: RouteThing): RouteChange {
  const without = <T>(all: readonly T[]): T[] => all.filter((one) => one !== thing.value)
  switch (thing.type) {
    case 'obstacle':
      return withObstacles(chase, without(chase.obstacles))
    case 'stretch':
      return { stretches: without(chase.stretches) }
    case 'cue':
      return { cues: without(chase.cues) }
    case 'finish':
      return { ending: { ...thing.value, finish: null, finishName: null, race: false } }
    case 'fork':
      return {
        ...withObstacles(
          chase,
          chase.obstacles.filter(({ fork }) => fork !== thing.id),
        ),
        forks: without(chase.forks),
      }
  }
}
