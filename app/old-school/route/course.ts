import { playersVehicle } from '../../encounter/sides'
import { dotted, feet, signed, spelledOut } from '../../text/words'
import {
  directionOf,
  feetLeft,
  feetSavedBy,
  isAloft,
  leadOver,
  obstacleReached,
  type Spot,
  spotOf,
  wayOfMove,
} from '../rules/position'
import { feetPerRound } from '../rules/speed'
import { canMove } from '../rules/vehicle'
import type { Car, Chase, Fork, Obstacle, Surface } from '../schema'
import { type Attention, NO_ATTENTION, shortNames } from './attention'
import type { SignKind } from './shapes'

export interface Sign extends Spot {
  id: string
  kind: SignKind
  name: string
  /** "safe at 30" */
  note: string
  secret: boolean
  /** `next` is what the move being chosen meets first. */
  state: 'ahead' | 'next' | 'passed'
}

export interface Section {
  id: string
  name: string
  note: string
  from: number
  to: number
}

/** A vehicle, or a numbered moment of a recap. */
export interface Pip extends Spot {
  id: string
  name: string
  /** "W4" */
  short: string
  kind: 'players' | 'vehicle' | 'aircraft' | 'wreck' | 'moment'
  /** 1 is ahead, and −1 back. */
  direction: number
  /** Acting or aimed at, and so never merged with others. */
  singledOut: boolean
}

export interface Path {
  from: Spot
  to: Spot
  /** The forks that it runs along. */
  forks: string[]
}

/** What a picture of the route shows, in feet. */
export interface Course {
  from: number
  to: number
  finish: { position: number; name: string } | null
  signs: Sign[]
  stretches: Section[]
  forks: (Section & { length: number })[]
  pips: Pip[]
  /** The way that the players have come. */
  travelled: Path | null
  /** The move being chosen. */
  move: (Path & { feet: number }) | null
}

/** The picture allows a vehicle this much road for a move, even while it stands. */
const LEAST_MOVE_FEET = 300

export function signKindOf({ kind, pedestrians, speed }: Pick<Obstacle, 'kind' | 'pedestrians' | 'speed'>): SignKind {
  if (kind !== 'solid') return kind
  return pedestrians ? 'pedestrians' : speed !== 0 ? 'traffic' : 'solid'
}

/** "safe at 30 · −2" */
export function obstacleNote({ kind, safeSpeed, minSpeed, speed, armor, modifier, secret }: Obstacle): string {
  return dotted(
    secret && 'secret',
    kind === 'corner' && `safe at ${safeSpeed}`,
    kind === 'jump' && `${minSpeed}+ mph`,
    kind === 'solid' && speed !== 0 && `${speed < 0 ? 'oncoming ' : ''}${Math.abs(speed)} mph`,
    kind === 'solid' && armor !== 'none' && `${armor} armor`,
    modifier !== 0 && signed(modifier),
  )
}

function surfaceNote({ road, terrain }: Surface): string {
  return dotted(road !== 0 && signed(road), terrain !== 'even' && spelledOut(terrain))
}

export function forkNote(fork: Fork): string {
  const saved = feetSavedBy(fork)
  return dotted(saved !== 0 && `${saved > 0 ? 'saves' : 'adds'} ${feet(Math.abs(saved))}`, surfaceNote(fork))
}

/** A stretch has no id of its own. */
export function stretchId(index: number): string {
  return `stretch ${index}`
}

/** Every place that the route names. */
export function placesOn({ obstacles, stretches, forks, cues, ending }: Chase): number[] {
  return [
    ...obstacles.flatMap(({ position, fork }) => (fork === null ? position : [])),
    ...[...stretches, ...forks].flatMap(({ from, to }) => [from, to]),
    ...cues.flatMap(({ when }) => ('place' in when ? when.place : [])),
    ...(ending.finish === null ? [] : [ending.finish]),
  ]
}

/** The whole course. With no finish it is the road from the last vehicle to two moves past the first. */
function extentOf(chase: Chase): { from: number; to: number } {
  const { finish } = chase.ending
  const running = chase.vehicles.filter(canMove)
  const cars = running.length > 0 && finish === null ? running : chase.vehicles
  const places = cars.flatMap(({ start, position }) => [start, position])
  if (finish !== null) {
    const from = Math.min(finish - LEAST_MOVE_FEET, ...places, ...placesOn(chase))
    // Most chases begin at 0. Starting the picture there keeps its scale the same as the vehicles move on.
    return { from: from < finish / 2 || from - 1_000 < 0 ? Math.min(0, from) : from, to: Math.max(finish, ...places) }
  }
  const reach = (car: Car): number => 2 * Math.max(LEAST_MOVE_FEET, feetPerRound(car.speed)) * directionOf(car)
  const all = cars.length > 0 ? [...places, ...cars.map((car) => car.start + reach(car))] : [0, 2 * LEAST_MOVE_FEET]
  return { from: Math.min(...all), to: Math.max(...all) }
}

function signsOf(chase: Chase, players: Car | undefined, met: readonly string[]): Sign[] {
  const stateOf = (id: string, spot: Spot): Sign['state'] => {
    if (met.includes(id)) return id === met[0] ? 'next' : 'ahead'
    return players && leadOver(players, spot) > 0 ? 'passed' : 'ahead'
  }
  const obstacles = chase.obstacles.map((obstacle): Sign => {
    const { id, name, secret } = obstacle
    const place = spotOf(chase, obstacle)
    const note = obstacleNote(obstacle)
    return { ...place, id, kind: signKindOf(obstacle), name, note, secret, state: stateOf(id, place) }
  })
  const cues = chase.cues.flatMap(({ id, when, text, state }): Sign[] => {
    if (!('place' in when)) return []
    const sign = { id, kind: 'cue', name: 'Cue', note: text, secret: false } as const
    return [{ ...sign, position: when.place, fork: null, state: state === 'waiting' ? 'ahead' : 'passed' }]
  })
  return [...obstacles, ...cues]
}

/** The route as it is now, with the move that the table is choosing. */
export function courseOf(chase: Chase, { singledOut, move, target }: Attention = NO_ATTENTION): Course {
  const players = playersVehicle(chase)
  const way = move && wayOfMove(chase, move.car, move.speed, move.take)
  const waypoints = way?.waypoints ?? []
  // A move that is under way is waiting for a roll, at what it has just reached.
  const reached = move?.car.move === 'made' ? obstacleReached(chase, move.car)?.id : undefined
  const ahead = waypoints.flatMap((waypoint) => ('obstacle' in waypoint ? waypoint.obstacle.id : []))
  const taken = waypoints.flatMap((waypoint) => ('taken' in waypoint && waypoint.taken ? waypoint.turnoff.id : []))
  const extent = extentOf(chase)
  const { finish, finishName } = chase.ending
  const shorts = shortNames(chase.vehicles)
  const kindOf = (car: Car): Pip['kind'] =>
    car === players ? 'players' : !canMove(car) ? 'wreck' : isAloft(car) ? 'aircraft' : 'vehicle'
  const placeOf = ({ position, fork }: Spot): Spot => ({ position, fork })
  const forksPassed = chase.obstacles.flatMap(({ id, fork }) => (fork && players?.met.includes(id) ? fork : []))
  return {
    from: extent.from,
    to: finish === null && way ? Math.max(extent.to, way.end.position) : extent.to,
    finish: finish === null ? null : { position: finish, name: finishName ?? 'the finish' },
    signs: signsOf(chase, players, [target ?? reached ?? [], ahead].flat()),
    stretches: chase.stretches.map((stretch, index) => ({
      ...stretch,
      id: stretchId(index),
      note: surfaceNote(stretch),
    })),
    forks: chase.forks.map((fork) => ({ ...fork, note: forkNote(fork) })),
    pips: chase.vehicles.map((car) => ({
      ...placeOf(car),
      id: car.id,
      name: car.name,
      short: shorts(car.name),
      kind: kindOf(car),
      direction: directionOf(car),
      singledOut: singledOut.includes(car.id),
    })),
    travelled: players
      ? { from: { position: extent.from, fork: null }, to: placeOf(players), forks: forksPassed }
      : null,
    move: move &&
      way && { from: placeOf(move.car), to: placeOf(way.end), forks: taken, feet: feetLeft(move.car, move.speed) },
  }
}

/** The route for someone who cannot see it: what lies along it, in order. */
export function courseInWords({ signs, stretches, forks, pips, finish }: Course): string[] {
  const roadOf = (id: string | null): string =>
    forks.flatMap((fork) => (fork.id === id ? `, on ${fork.name}` : [])).join('')
  const at = ({ position, fork }: Spot): string => `at ${feet(position)}${roadOf(fork)}`
  const told = [
    ...pips.map((pip) => ({ ...pip, text: `${pip.name} is ${at(pip)}` })),
    ...signs.map((sign) => ({ ...sign, text: `${sign.name} (${dotted(sign.kind, sign.note)}) lies ${at(sign)}` })),
    ...[...stretches, ...forks].map(({ name, note, from, to }) => ({
      position: from,
      text: `${name}${note && ` (${note})`} runs from ${feet(from)} to ${feet(to)}`,
    })),
    ...(finish ? [{ ...finish, text: `The chase ends at ${finish.name}, at ${feet(finish.position)}` }] : []),
  ]
  return [...new Set(told.sort((one, other) => one.position - other.position).map(({ text }) => `${text}.`))]
}
