import type { Impact } from '../commands'
import type { RuleContext } from '../events'
import { named } from '../events'
import { RATINGS, type Rating, type Rulings } from '../rulings'
import type { Car, Obstacle } from '../schema'
import { armorFraction, damageThrough, MULTIPLIERS, obstacleMultiplier } from './armor'
import { damageVehicleAndOccupants, rollD6s } from './damage'
import { speedDice } from './speed'
import { halt } from './vehicle'

export const SIDESWIPE_DICE = 2

/** O7: how many d6. */
export function impactDice(rulings: Rulings, impact: Impact, speed: number, otherSpeed: number): number {
  if (impact === 'sideswipe') return SIDESWIPE_DICE
  if (impact === 'rear') return speedDice(rulings, speed - otherSpeed)
  return speedDice(rulings, speed) + (impact === 'head-on' ? speedDice(rulings, otherSpeed) : 0)
}

export function isLighter(armor: Rating, than: Rating): boolean {
  return RATINGS.indexOf(armor) < RATINGS.indexOf(than)
}

/** In a T-bone or head-on, only the one with more armor keeps going. */
export function isStoppedBy(impact: Impact, armor: Rating, other: Rating): boolean {
  return (impact === 't-bone' || impact === 'head-on') && !isLighter(other, armor)
}

/** O10: a standing obstacle is a T-bone, slower traffic a rear impact, oncoming traffic head-on. */
export function impactWith(obstacle: Obstacle): Impact {
  if (obstacle.speed === 0) return 't-bone'
  return obstacle.speed > 0 ? 'rear' : 'head-on'
}

export function obstacleDice(rulings: Rulings, obstacle: Obstacle, speed: number): number {
  if (obstacle.pedestrians) return speedDice(rulings, speed)
  return impactDice(rulings, impactWith(obstacle), speed, Math.abs(obstacle.speed))
}

export function isStoppedByObstacle(car: Car, obstacle: Obstacle): boolean {
  return !obstacle.pedestrians && isStoppedBy(impactWith(obstacle), car.armor, obstacle.armor)
}

/** O8: the damage alone. Pedestrians take the speed dice, and do the vehicle no harm. */
export function hitObstacle(context: RuleContext, car: Car, obstacle: Obstacle, speed: number): void {
  const { rulings } = context.chase
  const { armor, pedestrians } = obstacle
  const dice = obstacleDice(rulings, obstacle, speed)
  const harmless =
    !pedestrians && rulings.occupantDamage === 'after-armor' && armorFraction(rulings, car.armor, armor) === 0
  const rolled = rollD6s(context, car, dice, 'Collision', 'O8', harmless)
  const thing = named(obstacle)
  reveal(context, car, obstacle)
  context.tell({ type: 'impact', vehicle: car.id, other: thing, impact: impactWith(obstacle), dice, rolled })
  context.nest(() => {
    const dealt = damageThrough(rulings, rolled, MULTIPLIERS[car.armor], armorFraction(rulings, armor, car.armor))
    context.tell({ type: 'objectDamaged', obstacle: thing, amount: pedestrians ? rolled : dealt })
    if (pedestrians) return
    damageVehicleAndOccupants(context, car, {
      cause: { kind: 'obstacle', obstacle: thing, speed },
      rolled,
      multiplier: obstacleMultiplier(rulings, armor),
      fraction: armorFraction(rulings, car.armor, armor),
    })
  })
}

/** Everyone has seen what a vehicle in plain view has run into. */
export function reveal({ chase }: RuleContext, car: Car, { id, secret }: Obstacle): void {
  if (!secret || car.secret) return
  chase.obstacles = chase.obstacles.map((obstacle) => (obstacle.id === id ? { ...obstacle, secret: false } : obstacle))
}

/** O7: the last part of an impact, which never speeds a vehicle up. */
export function slowAfterImpact(context: RuleContext, car: Car, speed: number): void {
  if (car.speed <= speed) return
  if (speed === 0) {
    halt(car)
    context.tell({ type: 'halted', vehicle: car.id, why: 'impact', slid: 0 })
  } else {
    car.speed = speed
    context.tell({ type: 'slowed', vehicle: car.id, speed })
  }
}

export function slowAfterObstacle(context: RuleContext, car: Car, obstacle: Obstacle): void {
  if (isStoppedByObstacle(car, obstacle)) slowAfterImpact(context, car, 0)
  else if (!obstacle.pedestrians && obstacle.speed > 0) slowAfterImpact(context, car, obstacle.speed)
}
