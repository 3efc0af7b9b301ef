import { findById, isVehicle, subjectOf } from '../encounter/chase'
import type { CommandTo } from './commands'
import type { Cause, Table } from './events'
import { conditionAt } from './rules/condition'
import { damageVehicle, damageVehicleAndOccupants } from './rules/damage'
import { become, injure } from './rules/occupants'
import type { Car, Chase, Obstacle } from './schema'

/** The game master's damage is taken in full, armor aside. */
export function damage(table: Table, { target, amount, crash, cause: note = '' }: CommandTo<'damage'>): void {
  const subject = subjectOf(table.chase, target)
  const cause: Cause = { kind: 'call', note }
  const blow = { cause, rolled: amount, multiplier: 1, fraction: 1 }
  if (!isVehicle(subject)) injure(table, subject, amount, cause, null, null)
  else if (crash) damageVehicleAndOccupants(table, subject, blow)
  else damageVehicle(table, subject, blow)
}

export function heal(table: Table, { target, amount }: CommandTo<'heal'>): void {
  const subject = subjectOf(table.chase, target)
  const before = subject.hp
  subject.hp = Math.min(subject.maxHp, before + amount)
  table.tell({ type: 'healed', subject: target, before, after: subject.hp })
  if (isVehicle(subject)) return
  const condition = conditionAt(subject.hp, subject.condition)
  if (condition !== subject.condition) become(table, subject, condition, null)
}

export function right(table: Table, car: Car): void {
  car.overturned = false
  table.tell({ type: 'righted', vehicle: car.id })
}

export function placeObstacle(chase: Chase, obstacle: Obstacle): void {
  const old = findById(chase.obstacles, obstacle.id)
  chase.obstacles = old ? chase.obstacles.map((one) => (one === old ? obstacle : one)) : [...chase.obstacles, obstacle]
}
