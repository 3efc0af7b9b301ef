import { findById, isVehicle, subjectOf } from '../encounter/chase'
import type { CommandTo } from './commands'
import type { Cause, RuleContext } from './events'
import { conditionAt } from './rules/condition'
import { damageVehicle, damageVehicleAndOccupants } from './rules/damage'
import { become, injure } from './rules/occupants'
import type { Car, Chase, Obstacle } from './schema'

/** The game master's damage is taken in full, armor aside. */
export function damage(context: RuleContext, { target, amount, crash, cause: note = '' }: CommandTo<'damage'>): void {
  const subject = subjectOf(context.chase, target)
  const cause: Cause = { kind: 'call', note }
  const blow = { cause, rolled: amount, multiplier: 1, fraction: 1 }
  if (!isVehicle(subject)) injure(context, subject, amount, cause, null, null)
  else if (crash) damageVehicleAndOccupants(context, subject, blow)
  else damageVehicle(context, subject, blow)
}

export function heal(context: RuleContext, { target, amount }: CommandTo<'heal'>): void {
  const subject = subjectOf(context.chase, target)
  const before = subject.hp
  subject.hp = Math.min(subject.maxHp, before + amount)
  context.tell({ type: 'healed', subject: target, before, after: subject.hp })
  if (isVehicle(subject)) return
  const condition = conditionAt(subject.hp, subject.condition)
  if (condition !== subject.condition) become(context, subject, condition, null)
}

export function right(context: RuleContext, car: Car): void {
  car.overturned = false
  context.tell({ type: 'righted', vehicle: car.id })
}

export function placeObstacle(chase: Chase, obstacle: Obstacle): void {
  const old = findById(chase.obstacles, obstacle.id)
  chase.obstacles = old ? chase.obstacles.map((one) => (one === old ? obstacle : one)) : [...chase.obstacles, obstacle]
}
