import { type Modifier, totalOf } from '../dice/modifiers'
import { checkModifiers, dieNeeded } from './rules/drive-check'
import { demandOf } from './rules/hazards'
import { mishapFaces } from './rules/mishap'
import { PUSHED_MOVES_PER_ROLL } from './rules/motor'
import { type Spot, wayOfMove } from './rules/position'
import { topSpeed } from './rules/speed'
import { ableDriver } from './rules/vehicle'
import type { Car, Chase, Fork, Obstacle } from './schema'

/** A Drive check before it is rolled. */
export interface Test {
  needs: number
  modifiers: Modifier[]
  /** Of passing, from 0 to 1. */
  chance: number
}

/** An obstacle that a move reaches after `feet`, at this spot. */
export interface Meeting extends Spot {
  obstacle: Obstacle
  feet: number
  test: Test | 'nothing' | 'crash'
}

/** What a move holds, if nothing on the way slows or stops it. */
export interface MoveOutlook {
  /** The check for a blown tire that opens it. */
  flatTire: Test | null
  meetings: Meeting[]
  /** The forks whose start it reaches, whether or not it takes them. */
  turnoffs: { fork: Fork; feet: number; taken: boolean }[]
  risksMotor: boolean
  end: Spot
}

/** The check that the driver would make at this speed and spot. Null for a vehicle that would make none. */
export function testOf(chase: Chase, car: Car, speed: number, situation?: Modifier[], at: Spot = car): Test | null {
  const driver = ableDriver(chase, car)
  if (!driver || speed === 0) return null
  const modifiers = checkModifiers(chase, car, driver, speed, situation, at)
  const needs = dieNeeded(chase.rulings, driver.dex, totalOf(modifiers))
  return { needs, modifiers, chance: mishapFaces(chase.rulings, needs, speed).hold / 20 }
}

/** What the vehicle's move meets at this speed and by these forks, and what each thing needs. */
export function outlookOfMove(chase: Chase, car: Car, speed: number, take?: readonly string[]): MoveOutlook {
  const { waypoints, end } = wayOfMove(chase, car, speed, take)
  const outlook: MoveOutlook = {
    flatTire: car.onFlat && car.blownTires > 0 ? testOf(chase, car, car.speed) : null,
    meetings: [],
    turnoffs: [],
    risksMotor: speed > topSpeed(car) && car.pushedMoves === PUSHED_MOVES_PER_ROLL - 1,
    end,
  }
  for (const waypoint of waypoints) {
    const { position, fork, feet } = waypoint
    if ('turnoff' in waypoint) {
      outlook.turnoffs.push({ fork: waypoint.turnoff, feet, taken: waypoint.taken })
      continue
    }
    const demand = demandOf(waypoint.obstacle, car, speed)
    const test = typeof demand === 'string' ? demand : (testOf(chase, car, speed, demand, waypoint) ?? 'nothing')
    outlook.meetings.push({ obstacle: waypoint.obstacle, position, fork, feet, test })
  }
  return outlook
}
