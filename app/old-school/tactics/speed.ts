import { personOf } from '../../encounter/chase'
import { ROLL_ABOVE_MPH } from '../rules/mishap'
import { MOTOR_FAILS_UP_TO, PUSHED_MOVES_PER_ROLL } from '../rules/motor'
import {
  asMetBy,
  feetCovered,
  feetSavedBy,
  feetToFinish,
  spotOf,
  surfaceAt,
  surfaceUnder,
  type Way,
} from '../rules/position'
import { cruisingSpeed, FEET_PER_MPH, fastSpeed, feetPerRound, legalSpeeds, speedLimit, topSpeed } from '../rules/speed'
import type { Car, Chase, Fork, Obstacle, Person } from '../schema'
import { Judgement } from './risk'

/** Being out of the chase is as bad as losing this many moves at top speed. */
const MOVES_AT_STAKE = 5
/** Players have their lives to lose as well, and a campaign to go on with. */
const CARE_FOR_PLAYERS = 2.5
/** A driver who needs more than this share of top speed to finish in time has no care to spare. */
const LATE_PACE = 0.75
/** A lead of one move or more makes a driver this many times as careful, unless the lead itself is what wins. */
const MOST_CARE = 2
/** Slowing down for one thing often serves for the next as well. */
const SHARE_OF_SLOWING = 0.75
/** A pushed move is never quite free, since it brings the motor's roll nearer. */
const PUSH_HARM = 0.01
const CRAWL_MPH = 15
const DAMAGED_MOTOR_HARM = 0.8

/** What ground is worth to a driver. Each foot counts as one, up to `feet`. */
export interface GroundWanted {
  feet: number
  /** What each foot past that counts for. */
  beyond: number
  /** What getting that far is worth besides, as a share of all that is at stake. */
  bonus: number
}

export const AS_FAR_AS_POSSIBLE: GroundWanted = { feet: Number.POSITIVE_INFINITY, beyond: 0, bonus: 0 }

/** Something that a move may meet, `feet` into it. */
export interface ObstacleAhead {
  obstacle: Obstacle
  feet: number
  road: number
  /** What it costs to pass it in the best way, now or later. Putting it off saves nothing. */
  toll: number
}

/** Weighs ground against risk, both in feet. It knows nothing of what is secret. */
export class Driver extends Judgement {
  private readonly top = topSpeed(this.car)
  private readonly stake: number

  /** `lead` is over the nearest enemy, for a vehicle that is running for it. */
  constructor(chase: Chase, car: Car, person: Person, lead: number = 0) {
    super(chase, car, person)
    const move = feetPerRound(this.top)
    const comfort = chase.ending.gap === null ? Math.min(1, Math.max(0, lead / move)) : 0
    const hasPlayers = person.player || car.passengers.some((id) => personOf(chase, id).player)
    const { rounds } = chase.ending
    const toGo = feetToFinish(chase, car.origin)
    const isLate = toGo !== null && rounds !== null && toGo > (rounds - chase.round + 1) * move * LATE_PACE
    const care = Math.max(hasPlayers ? CARE_FOR_PLAYERS : 1, 1 + (MOST_CARE - 1) * comfort)
    this.stake = MOVES_AT_STAKE * move * (isLate ? 1 : care)
  }

  thingsOn({ waypoints }: Way): ObstacleAhead[] {
    const { chase, car } = this
    const things: ObstacleAhead[] = []
    for (const waypoint of waypoints) {
      if (!('obstacle' in waypoint) || waypoint.obstacle.secret) continue
      const { obstacle } = waypoint
      const { road } = surfaceAt(chase, waypoint)
      things.push({ obstacle, feet: feetCovered(car) + waypoint.feet, road, toll: this.tollOf(obstacle, road) })
    }
    return things
  }

  /** The feet that a fork gains over the main road, once the things on each are paid for. */
  gainBy(fork: Fork): number {
    const { chase, car } = this
    let gain = feetSavedBy(fork)
    for (const obstacle of chase.obstacles) {
      const isAvoided = obstacle.fork === null && obstacle.position > fork.from && obstacle.position < fork.to
      if (obstacle.secret || !(isAvoided || obstacle.fork === fork.id)) continue
      const toll = this.tollOf(asMetBy(car, obstacle), surfaceAt(chase, spotOf(chase, obstacle)).road)
      gain += (isAvoided ? 1 : -1) * Math.min(toll, 10 * this.stake)
    }
    return gain
  }

  /** The best of the speeds that matter: the top of each band, the one that meets the goal, and what each thing asks for. */
  speedFor(things: readonly ObstacleAhead[], goal: GroundWanted): number {
    const { least, most } = legalSpeeds(this.chase.rulings, this.car)
    const { top } = this
    const speeds = [top, most]
    if (goal.feet < feetPerRound(most)) speeds.push(Math.ceil(goal.feet / FEET_PER_MPH))
    if (things.length > 0 || this.car.blownTires > 0)
      speeds.push(fastSpeed(top), cruisingSpeed(top), ROLL_ABOVE_MPH, CRAWL_MPH)
    for (const { obstacle, feet } of things) {
      speeds.push(Math.ceil(feet / FEET_PER_MPH) - 1)
      if (obstacle.kind === 'corner') speeds.push(obstacle.safeSpeed)
      if (obstacle.kind === 'jump') speeds.push(obstacle.minSpeed)
    }
    let [best, bestWorth] = [least, Number.NEGATIVE_INFINITY]
    for (const wanted of speeds) {
      const speed = Math.max(least, Math.min(most, wanted))
      // Standing still is always safe, and wins nothing.
      if (speed === 0 && goal.feet > 0) continue
      const worth = this.worthOf(speed, things, goal)
      if (worth > bestWorth) [best, bestWorth] = [speed, worth]
    }
    return best
  }

  private worthOf(speed: number, things: readonly ObstacleAhead[], goal: GroundWanted): number {
    const length = feetPerRound(speed)
    let going = 1
    let worth = 0
    for (const { obstacle, feet, road, toll } of things) {
      if (feet > length) break
      const { stops, harm } = this.ofObstacle(obstacle, speed, road)
      if (harm === Number.POSITIVE_INFINITY) return Number.NEGATIVE_INFINITY
      worth += going * (stops * this.groundWorth(feet, goal) - harm * this.stake + toll)
      going *= 1 - stops
    }
    const isLastMove = goal.bonus > 0 && length >= goal.feet
    return worth + going * (this.groundWorth(length, goal) - (isLastMove ? 0 : this.costAfterwards(speed)))
  }

  private groundWorth(feet: number, goal: GroundWanted): number {
    return feet < goal.feet ? feet : goal.feet + goal.beyond * (feet - goal.feet) + goal.bonus * this.stake
  }

  /** The motor's roll, and the check on a flat that opens the next move at this speed. */
  private costAfterwards(speed: number): number {
    const { car, stake, top } = this
    const rollsNow = car.pushedMoves === PUSHED_MOVES_PER_ROLL - 1
    const strain = speed <= top ? 0 : rollsNow ? (DAMAGED_MOTOR_HARM * MOTOR_FAILS_UP_TO) / 6 : PUSH_HARM
    if (car.blownTires === 0) return strain * stake
    // The check comes every round, so a crawl only spreads the same ground over more of them.
    const steady = Math.min(cruisingSpeed(top), ROLL_ABOVE_MPH)
    return strain * stake + this.costOfFlat(speed) - (this.costOfFlat(steady) * speed) / steady
  }

  private costOfFlat(speed: number): number {
    const { stops, harm } = this.ofWreck(speed, surfaceUnder(this.chase, this.car).road)
    return harm * this.stake + stops * feetPerRound(speed)
  }

  private tollOf(obstacle: Obstacle, road: number): number {
    const { top } = this
    const cruising = cruisingSpeed(top)
    const careful = obstacle.kind === 'corner' ? Math.min(top, obstacle.safeSpeed) : cruising
    const least = obstacle.kind === 'jump' && obstacle.minSpeed <= speedLimit(this.car) ? obstacle.minSpeed : 0
    let toll = Number.POSITIVE_INFINITY
    for (const wanted of careful === cruising ? [top, cruising] : [top, cruising, careful]) {
      const speed = Math.max(1, least, wanted)
      const length = feetPerRound(speed)
      const { stops, harm } = this.ofObstacle(obstacle, speed, road)
      const slowing = feetPerRound(top - speed) * SHARE_OF_SLOWING
      toll = Math.min(toll, harm * this.stake + (stops * length) / 2 + slowing)
    }
    return toll
  }
}
