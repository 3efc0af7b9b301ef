import { findById, rideOf } from '../../encounter/chase'
import type { Impact } from '../commands'
import type { Car, Chase, Fork, Obstacle, Surface } from '../schema'
import { FEET_PER_MPH, feetPerRound } from './speed'

// All arithmetic on positions. A position tells how far there is to go: a fork's own run up to its `to`, and so two
// roads can share a position. Heading back, a vehicle goes toward lower ones.

/** About a car's length. */
export const ALONGSIDE_FEET = 15

const OPEN_AIR: Surface = { road: 0, terrain: 'even' }

type Roads = Pick<Chase, 'forks'>
type Route = Pick<Chase, 'forks' | 'obstacles'>

/** A point on the main road, where `fork` is null, or on a fork. */
export type Spot = Pick<Car, 'position' | 'fork'>

/** A point that a move passes. `origin` is where the move counts from, in the positions of that road. */
export type Passage = Pick<Car, 'position' | 'fork' | 'origin'>

type Mover = Passage & Pick<Car, 'heading' | 'flying' | 'met'>

/** What a vehicle comes to after `feet`. An obstacle is as this vehicle meets it; `turnoff` is a fork's start. */
export type Waypoint = Passage & { feet: number } & ({ obstacle: Obstacle } | { turnoff: Fork; taken: boolean })

export interface Way {
  /** In the order that they are reached. */
  waypoints: Waypoint[]
  end: Passage
}

/** 1 toward higher positions, and −1 toward lower ones. */
export function directionOf({ heading }: Pick<Car, 'heading'>): 1 | -1 {
  return heading === 'ahead' ? 1 : -1
}

export function areOpposed(one: Car, other: Car): boolean {
  return one.heading !== other.heading
}

/** R4: the position of a vehicle that has just entered the fork. */
export function startOf(fork: Fork): number {
  return fork.to - fork.length
}

/** What taking the fork adds to a position: more than 0 for a short cut, and less for a detour. */
export function feetSavedBy(fork: Fork): number {
  return startOf(fork) - fork.from
}

/** An obstacle on a fork gives its own position in feet from the fork's start. This is a vehicle's position beside it. */
export function spotOf({ forks }: Roads, { position, fork }: Spot): Spot {
  const own = findById(forks, fork)
  return { position: own ? startOf(own) + position : position, fork }
}

/** The reverse of `spotOf`: an obstacle's own position at a vehicle's spot, kept within the ends of a fork. */
export function obstacleSpotAt({ forks }: Roads, { position, fork }: Spot): Spot {
  const own = findById(forks, fork)
  if (!own) return { position, fork: null }
  return { position: Math.max(0, Math.min(own.length, position - startOf(own))), fork }
}

/** R3, R4, R6: the road and terrain that count for a vehicle here. */
export function surfaceAt(
  chase: Surface & Pick<Chase, 'forks' | 'stretches'>,
  { position, fork }: Spot,
  flying: boolean = false,
): Surface {
  if (flying) return OPEN_AIR
  if (fork !== null) return findById(chase.forks, fork) ?? chase
  let surface: Surface = chase
  for (const stretch of chase.stretches) if (stretch.from <= position && position < stretch.to) surface = stretch
  return surface
}

export function surfaceUnder(chase: Chase, car: Car): Surface {
  return surfaceAt(chase, car, car.flying)
}

/** Of this round's move. */
export function feetCovered(car: Pick<Car, 'position' | 'origin' | 'heading'>): number {
  return (car.position - car.origin) * directionOf(car)
}

/** Of a move at this speed. It is less than 0 once a slide or a ram has carried the vehicle past the move's end. */
export function feetLeft(car: Car, speed: number): number {
  return feetPerRound(speed) - feetCovered(car)
}

/** How long this round's move must be to reach a position, by these forks. */
export function feetToReach(car: Car, position: number, forks: readonly Fork[] = []): number {
  let feet = position - car.origin
  for (const fork of forks) if (position > fork.from) feet -= feetSavedBy(fork)
  return feet * directionOf(car)
}

/** R5: heading back, traffic's direction is reversed. */
export function asMetBy(car: Pick<Car, 'heading'>, obstacle: Obstacle): Obstacle {
  return car.heading === 'back' && obstacle.speed !== 0 ? { ...obstacle, speed: -obstacle.speed } : obstacle
}

/** What lies in the next `feet` of a vehicle at `speed` that enters the forks named in `take`. It changes nothing. */
export function wayAhead(route: Route, car: Mover, feet: number, speed: number, take: readonly string[] = []): Way {
  const direction = directionOf(car)
  const waypoints: Waypoint[] = []
  const at: Passage = { position: car.position, fork: car.fork, origin: car.origin }
  // Each turn of the loop follows one road, until the feet run out or the road changes.
  for (let gone = 0; gone <= feet; ) {
    const fork = findById(route.forks, at.fork)
    const mayTurnOff = !fork && direction > 0 && !car.flying
    const taken = mayTurnOff ? nextTurnoff(route, at.position, feet - gone, take) : undefined
    const junction = fork ? (direction > 0 ? fork.to : startOf(fork)) : taken?.from
    const toJunction = junction === undefined ? Number.POSITIVE_INFINITY : (junction - at.position) * direction
    const length = Math.min(feet - gone, toJunction)
    if (!car.flying) addObstacles(waypoints, route, car, at, gone, length, speed)
    for (const turnoff of route.forks) {
      const away = turnoff.from - at.position
      if (!mayTurnOff || turnoff === taken || away < 0 || away > length) continue
      insert(waypoints, {
        position: turnoff.from,
        fork: null,
        origin: at.origin,
        feet: gone + away,
        turnoff,
        taken: false,
      })
    }
    at.position += length * direction
    gone += length
    if (length < toJunction) break
    const shift = taken ? feetSavedBy(taken) : fork && direction < 0 ? -feetSavedBy(fork) : 0
    at.position += shift
    at.origin += shift
    at.fork = taken?.id ?? null
    if (taken)
      waypoints.push({
        position: at.position,
        fork: at.fork,
        origin: at.origin,
        feet: gone,
        turnoff: taken,
        taken: true,
      })
  }
  return { waypoints, end: at }
}

/** The nearest of the forks in `take` that begins within so many feet. */
function nextTurnoff({ forks }: Roads, position: number, feet: number, take: readonly string[]): Fork | undefined {
  let next: Fork | undefined
  for (const fork of forks) {
    if (fork.from < position || fork.from > position + feet || !take.includes(fork.id)) continue
    if (!next || fork.from < next.from) next = fork
  }
  return next
}

/** O10: an obstacle is met once, and traffic that is no slower than the vehicle is never met. */
function addObstacles(
  waypoints: Waypoint[],
  route: Route,
  car: Mover,
  at: Passage,
  gone: number,
  feet: number,
  speed: number,
): void {
  const { fork, origin } = at
  const offset = spotOf(route, { position: 0, fork }).position
  const direction = directionOf(car)
  for (const obstacle of route.obstacles) {
    const position = obstacle.position + offset
    const away = (position - at.position) * direction
    if (away < 0 || away > feet || obstacle.fork !== fork) continue
    if (obstacle.speed * direction >= speed || car.met.includes(obstacle.id)) continue
    insert(waypoints, { position, fork, origin, feet: gone + away, obstacle: asMetBy(car, obstacle) })
  }
}

/** After all that is no further off, so that things which lie together stay in the order that they were added. */
function insert(waypoints: Waypoint[], waypoint: Waypoint): void {
  let place = waypoints.length
  while (place > 0 && (waypoints[place - 1]?.feet ?? 0) > waypoint.feet) place--
  if (place === waypoints.length) waypoints.push(waypoint)
  else waypoints.splice(place, 0, waypoint)
}

/** What is left of the vehicle's move, if it is made at this speed and nothing stops it. */
export function wayOfMove(route: Route, car: Car, speed: number, take?: readonly string[]): Way {
  return wayAhead(route, car, feetLeft(car, speed), speed, take)
}

export function hasMoveLeft({ move }: Car): boolean {
  return move === 'ready' || move === 'resumed'
}

/** Where the vehicle ends the round, if nothing stops what is left of its move. */
export function spotAfterRound({ forks }: Roads, car: Car, speed: number = car.speed, take?: readonly string[]): Spot {
  return hasMoveLeft(car) ? wayOfMove({ forks, obstacles: [] }, car, speed, take).end : car
}

/** The speed whose move ends level with `other`, or just short of it. It may be more than is legal, or less than 0. */
export function speedToDrawLevel(roads: Roads, car: Car, other: Car): number {
  return Math.floor(feetToReach(car, spotAfterRound(roads, other).position) / FEET_PER_MPH)
}

export function advanceTo(car: Car, { position, fork, origin }: Passage): void {
  car.position = position
  car.fork = fork
  car.origin = origin
}

/** An obstacle is met once by each vehicle. */
export function markMet(car: Car, { id }: Obstacle): void {
  if (!car.met.includes(id)) car.met = [...car.met, id]
}

export function standsAt(roads: Roads, car: Spot, obstacle: Obstacle): boolean {
  return obstacle.fork === car.fork && spotOf(roads, obstacle).position === car.position
}

/** The one that the vehicle met last, while it is still there. */
export function obstacleReached(route: Route, car: Car): Obstacle | undefined {
  const last = findById(route.obstacles, car.met.at(-1) ?? null)
  return last && standsAt(route, car, last) ? last : undefined
}

/** Puts the vehicle at a spot on any road. Its move still counts from where it began. */
export function putAt({ forks }: Roads, car: Car, { position, fork }: Spot): void {
  const entered = fork === car.fork || car.heading === 'back' ? undefined : findById(forks, fork)
  advanceTo(car, { position, fork, origin: car.origin + (entered ? feetSavedBy(entered) : 0) })
}

/** O10, R1, R4: a ram puts the rammer where the target is, and its gaps are the target's for the rest of the round. */
export function drawLevel(roads: Roads, rammer: Car, target: Car): void {
  if (areOpposed(rammer, target)) putAt(roads, rammer, target)
  else advanceTo(rammer, target)
  rammer.start = target.start
  rammer.startFork = target.startFork
}

/** R5: the vehicle forgets the obstacles that it has met, except those where it stands. */
export function reverseHeading(route: Route, car: Car): void {
  car.heading = car.heading === 'ahead' ? 'back' : 'ahead'
  car.origin = 2 * car.position - car.origin
  const here = route.obstacles.filter((obstacle) => standsAt(route, car, obstacle))
  car.met = car.met.filter((id) => findById(here, id))
}

/** Ground that is gained, or lost for less than 0, past whatever lies between. It leaves the round's move as it was. */
export function gainGround({ forks }: Roads, car: Car, feet: number): void {
  if (feet === 0) return
  const was = { ...car }
  const heading = feet * directionOf(car) < 0 ? 'back' : 'ahead'
  const { position, fork } = wayAhead({ forks, obstacles: [] }, { ...car, heading }, Math.abs(feet), 0).end
  advanceTo(car, { position, fork, origin: car.origin })
  carryRound(car, was)
}

/** A vehicle that is picked up and put down elsewhere takes its round with it. `was` is the vehicle before that. */
export function carryRound(car: Car, was: Car): void {
  const shift = car.position - was.position
  car.start += shift
  car.origin = areOpposed(car, was) ? car.position - feetCovered(was) * directionOf(car) : car.origin + shift
  if (car.fork !== was.fork) car.startFork = car.fork
}

/** R9: where an obstacle lies that is so many feet behind the vehicle, on its road. */
export function obstacleSpotBehind(roads: Roads, car: Car, feet: number): Spot {
  return obstacleSpotAt(roads, { position: car.position - feet * directionOf(car), fork: car.fork })
}

/** The vehicle's gaps, and its whole move, count from where it now is. */
export function beginRound(car: Car): void {
  car.start = car.position
  car.origin = car.position
  car.startFork = car.fork
  car.move = 'ready'
}

/** O10: gaps are measured at the start of the round. This one is more than 0 when `other` has the higher position. */
export function gapTo(car: Car, other: Car): number {
  return other.start - car.start
}

/** The gap along the vehicle's own heading: more than 0 when `other` is in front of it. */
export function gapAhead(car: Car, other: Car): number {
  return gapTo(car, other) * directionOf(car) + 0
}

export function gapToObstacle(roads: Roads, car: Car, obstacle: Obstacle): number {
  return (spotOf(roads, obstacle).position - car.start) * directionOf(car) + 0
}

/** R7: by how much the vehicle now leads `other`, along its heading. */
export function leadOver(car: Car, other: Pick<Spot, 'position'>): number {
  return (car.position - other.position) * directionOf(car) + 0
}

/** How much higher the position of `other` is now, whichever way either is heading. */
export function feetBetween(one: Spot, other: Spot): number {
  return other.position - one.position
}

/** Less than 0 once it has been passed, and null in a chase that has no finish. */
export function feetToFinish({ ending: { finish } }: Pick<Chase, 'ending'>, position: number): number | null {
  return finish === null ? null : finish - position
}

/** R4: vehicles that began the round on different roads are out of each other's reach and sight. */
export function shareRoad(car: Car, other: Car): boolean {
  return car.startFork === other.startFork
}

/** R6: while it moves, a flying vehicle is out of the reach of those on the ground. */
export function isAloft({ flying, speed }: Pick<Car, 'flying' | 'speed'>): boolean {
  return flying && speed > 0
}

/** Whether the two are alongside, or would close the gap this round with the rammer at `speed`. */
export function isInReach(rammer: Car, target: Car, speed: number = rammer.speed, impact?: Impact): boolean {
  if (!shareRoad(rammer, target) || (isAloft(target) && !rammer.flying)) return false
  const gap = gapAhead(rammer, target)
  if (Math.abs(gap) <= ALONGSIDE_FEET) return true
  if (areOpposed(rammer, target)) return gap > 0 && gap <= feetPerRound(speed + target.speed)
  if (impact === 'head-on') return Math.abs(gap) <= feetPerRound(speed + target.speed)
  const closing = feetPerRound(speed - target.speed)
  return gap > 0 ? closing >= gap : closing <= gap
}

export function isObstacleInReach(roads: Roads, rammer: Car, obstacle: Obstacle, speed: number): boolean {
  if (obstacle.fork !== rammer.startFork && obstacle.fork !== rammer.fork) return false
  const gap = gapToObstacle(roads, rammer, obstacle)
  return gap >= -ALONGSIDE_FEET && gap <= Math.max(ALONGSIDE_FEET, feetPerRound(speed))
}

/** The vehicle with this id, or the one that the person with it is aboard. */
export function carOf(chase: Chase, id: string): Car | undefined {
  return findById(chase.vehicles, id) ?? rideOf(chase, id)
}

/** Null when either is on foot, and so has no place on the road. */
export function rangeOf(chase: Chase, { attacker, target }: { attacker: string; target: string }): number | null {
  const [from, to] = [carOf(chase, attacker), carOf(chase, target)]
  return from && to ? Math.abs(gapTo(from, to)) : null
}
