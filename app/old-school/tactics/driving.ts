import { ableDriver, findById } from '../../encounter/chase'
import { BREAK_OFF, type Explain } from '../../encounter/tactics'
import { feet } from '../../text/words'
import type { Command } from '../commands'
import { isOut } from '../rules/ending'
import { FREE_TURN_UP_TO_MPH, TURN_MODIFIER } from '../rules/move'
import {
  areOpposed,
  feetSavedBy,
  feetToReach,
  gapAhead,
  hasMoveLeft,
  spotAfterRound,
  surfaceUnder,
  wayOfMove,
} from '../rules/position'
import { cruisingSpeed, FEET_PER_MPH, feetPerRound, legalSpeeds, topSpeed } from '../rules/speed'
import type { Car, Character, Chase, Fork } from '../schema'
import { chanceToMiss } from './risk'
import { AS_FAR_AS_POSSIBLE, Driver, type GroundWanted, type ObstacleAhead } from './speed'

const HANG_BACK_FEET = 200
/** A driver who is likelier than this to miss slows down before turning. */
const MOST_TURN_RISK = 0.3

/** Whom the vehicle keeps up with, and by how many feet it stays behind. */
interface Lead {
  car: Car
  behind: number
}

/** The vehicle's move. Null if it stands, and is to stay standing. */
export function moveOf(
  chase: Chase,
  car: Car,
  person: Character,
  enemy: Car | undefined,
  tactic: string,
  explain?: Explain,
): Command | null {
  if (tactic === BREAK_OFF || tactic.startsWith('flee-')) return driveAt(car, fixedSpeed(chase, car, tactic, explain))
  const lead = leadFor(chase, car, enemy, tactic)
  const driver = new Driver(chase, car, person, lead ? 0 : enemy ? -gapAhead(car, enemy) : Number.POSITIVE_INFINITY)
  if (facesAway(chase, car, lead)) return turnBack(chase, car, driver, explain)
  const { most } = legalSpeeds(chase.rulings, car)
  const forks = forksToTake(chase, car, driver, lead?.car, most)
  const take = forks.map(({ id }) => id)
  const things = driver.thingsOn(wayOfMove(chase, car, most, take))
  const goal = groundWantedBy(chase, car, lead, forks)
  const speed = driver.speedFor(things, goal)
  if (speed === 0 && car.fork !== null && car.heading === 'ahead' && things[0]?.toll === Number.POSITIVE_INFINITY) {
    return turnBack(chase, car, driver, explain)
  }
  const fork = forks.find(({ from }) => feetToReach(car, from) <= feetPerRound(speed))
  explain?.(reasonFor(chase, car, { speed, things, goal, lead, fork }))
  return driveAt(car, speed, fork && take)
}

function driveAt(car: Car, speed: number, take?: string[]): Command | null {
  if (speed === 0 && car.speed === 0) return null
  return take ? { do: 'drive', vehicle: car.id, speed, take } : { do: 'drive', vehicle: car.id, speed }
}

/** These orders weigh nothing and take no fork. Even they stop short of a jump that they cannot make. */
function fixedSpeed(chase: Chase, car: Car, tactic: string, explain?: Explain): number {
  const { least, most } = legalSpeeds(chase.rulings, car)
  explain?.(tactic === BREAK_OFF ? 'Breaking off' : 'As ordered')
  if (tactic === BREAK_OFF) return least
  const top = topSpeed(car)
  const things = wayOfMove(chase, car, most).waypoints.filter((waypoint) => 'obstacle' in waypoint)
  const mustCheck = car.blownTires > 0 || things.some((thing) => thing.feet <= feetPerRound(top))
  let speed = tactic === 'flee-flat-out' ? most : Math.min(most, mustCheck ? cruisingSpeed(top) : top)
  for (const { obstacle, feet: away } of things) {
    if (obstacle.kind !== 'jump' || away > feetPerRound(speed) || speed >= obstacle.minSpeed) continue
    if (obstacle.minSpeed > most) return Math.max(least, Math.ceil(away / FEET_PER_MPH) - 1)
    speed = obstacle.minSpeed
  }
  return Math.max(least, speed)
}

/** A pursuer keeps up with its target, and an escort with the prize. The rest run for it. */
function leadFor(chase: Chase, car: Car, enemy: Car | undefined, tactic: string): Lead | undefined {
  const { prize, race } = chase.ending
  if (race) return undefined
  const followed = car.side === 'pursuer' ? enemy : findById(chase.vehicles, prize)
  if (!followed || followed === car || isOut(chase, followed)) return undefined
  return { car: followed, behind: tactic === 'hang-back' ? HANG_BACK_FEET : 0 }
}

function facesAway(chase: Chase, car: Car, lead: Lead | undefined): boolean {
  // A vehicle that heads back along a fork is on its way out of a dead end.
  if (car.heading === 'back' && car.fork !== null && lead?.car.heading !== 'back') return false
  if (lead) return areOpposed(car, lead.car) && gapAhead(car, lead.car) <= 0
  return car.heading === 'back' && chase.ending.finish !== null
}

function turnBack(chase: Chase, car: Car, driver: Driver, explain?: Explain): Command | null {
  const margin = driver.worstMargin(car.speed, surfaceUnder(chase, car).road) + TURN_MODIFIER.value
  if (car.speed <= FREE_TURN_UP_TO_MPH || chanceToMiss(margin) <= MOST_TURN_RISK) {
    explain?.('The way on is behind')
    return { do: 'turnAround', vehicle: car.id }
  }
  explain?.('Brakes, to turn around safely')
  return driveAt(car, legalSpeeds(chase.rulings, car).least)
}

/** Of those within this move's reach. */
function forksToTake(chase: Chase, car: Car, driver: Driver, lead: Car | undefined, speed: number): Fork[] {
  if (car.flying || car.heading === 'back') return []
  const from = findById(chase.forks, car.fork)?.to ?? car.position

  return chase.forks.filter((fork) => {
    if (fork.from < from || feetToReach(car, fork.from) > feetPerRound(speed)) return false
    const gain = driver.gainBy(fork)
    // Keeping the other in sight is worth about one move.
    return gain + (lead ? leanOf(chase, lead, fork) * feetPerRound(speed) : 0) > 0
  })
}

/** 1 if the vehicle is on the fork or likely to take it, −1 if it keeps to the main road, and 0 once it is past both. */
function leanOf(chase: Chase, car: Car, fork: Fork): number {
  if (car.fork === fork.id) return 1
  if (car.flying || car.position >= fork.to) return 0
  const person = car.position <= fork.from ? ableDriver(chase, car) : undefined
  return person && new Driver(chase, car, person).gainBy(fork) > 0 ? 1 : -1
}

function groundWantedBy(chase: Chase, car: Car, lead: Lead | undefined, forks: readonly Fork[]): GroundWanted {
  const { finish, race } = chase.ending

  if (lead) {
    // One that has been stopped, and can go on, will not stay where it is.
    const speed = hasMoveLeft(lead.car) ? lead.car.speed || cruisingSpeed(topSpeed(lead.car)) : 0
    const take = forks.map(({ id }) => id)
    return {
      feet: feetToReach(car, spotAfterRound(chase, lead.car, speed, take).position, forks) - lead.behind,
      beyond: -1,
      bonus: 0,
    }
  }
  if (car.side === 'pursuer' && !race) return { feet: 0, beyond: -1, bonus: 0 }
  if (finish === null || car.position >= finish) return AS_FAR_AS_POSSIBLE
  // Of those who finish a race in one round, the furthest is first.
  return { feet: feetToReach(car, finish, forks), beyond: race ? 1 : -0.01, bonus: 0.2 }
}

interface ChosenMove {
  speed: number
  things: readonly ObstacleAhead[]
  goal: GroundWanted
  lead: Lead | undefined
  fork: Fork | undefined
}

function reasonFor(chase: Chase, car: Car, { speed, things, goal, lead, fork }: ChosenMove): string {
  const length = feetPerRound(speed)
  const met = things.filter((thing) => thing.feet <= length && thing.obstacle.speed < speed)
  const next = things.find((thing) => thing.feet > length)
  const asking = met.find(({ obstacle: { kind, safeSpeed, minSpeed } }) =>
    kind === 'corner' ? speed === safeSpeed : kind === 'jump' && speed === minSpeed,
  )?.obstacle
  if (fork && lead?.car.fork === fork.id) return `Follows ${lead.car.name} by ${fork.name}`
  if (fork)
    return feetSavedBy(fork) > 0 ? `${fork.name} saves ${feet(feetSavedBy(fork))}` : `${fork.name} is the safer way`
  if (!lead && goal.feet === 0) return 'Nobody is left to chase'
  if (!lead && length >= goal.feet) return `Reaches ${chase.ending.finishName ?? 'the finish'}`
  if (lead && length >= goal.feet) {
    const isAhead = gapAhead(car, lead.car) < 0
    return `${lead.behind > 0 ? 'Hangs back from' : isAhead ? 'Waits for' : 'Stays level with'} ${lead.car.name}`
  }
  if (asking) return `${asking.kind === 'corner' ? 'The safe speed for' : 'Just enough to clear'} ${asking.name}`
  if (next && next.feet <= length + FEET_PER_MPH) return `Stops short of ${next.obstacle.name}`
  const worst = met.toSorted((one, other) => other.toll - one.toll)[0]?.obstacle.name
  if (worst) return speed < topSpeed(car) ? `Eases off for ${worst}` : `The ground is worth the risk at ${worst}`
  if (car.blownTires > 0 && speed < topSpeed(car)) return 'Nurses a blown tire'
  if (car.speed === 0) return 'Gets going again'
  return lead
    ? `Closes on ${lead.car.name}`
    : speed > topSpeed(car)
      ? 'A clear road, so push the motor'
      : 'A clear road'
}
