import { findById, rideOf } from '../../encounter/chase'
import type { Command as AnyCommand } from '../../encounter/context'
import type { Orders, Pass } from '../../encounter/tactics'
import type { Command } from '../commands'
import { isAble } from '../rules/condition'
import { gapTo } from '../rules/position'
import { ableDriver, canMove } from '../rules/vehicle'
import type { Car, Chase, Person } from '../schema'
import { ramAt, speedFor } from './driving'
import { isOut } from './endings'
import { shotAt } from './shooting'

export function next(chase: Chase, orders: Orders, previous: AnyCommand | null): Command | Pass {
  if (chase.order.length === 0 && chase.people.some(isAble)) return { do: 'rollInitiative' }
  for (const turn of chase.order) {
    const person = turn.done ? undefined : findById(chase.people, turn.id)
    if (!person || !isAble(person)) continue
    const car = rideOf(chase, person.id)
    return (car && turnOf(chase, car, person, orders[car.side], previous)) ?? { do: 'endTurn', actor: person.id }
  }
  return { do: 'endRound' }
}

/** Take the wheel if nobody has it; one ram or shot; then the move. */
function turnOf(chase: Chase, car: Car, person: Person, tactic: string, previous: AnyCommand | null): Command | null {
  const drives = car.driver === person.id
  if (!drives && canMove(car) && !ableDriver(chase, car)) return { do: 'takeWheel', person: person.id }
  const enemy = nearestEnemy(chase, car)
  const mayMove = drives && car.move === 'ready' && canMove(car)
  if (enemy && !hasStruck(previous, car, person)) {
    const strike = tactic === 'ram' ? mayMove && ramAt(chase, car, enemy) : shotAt(chase, car, person, enemy, tactic)
    if (strike) return strike
  }
  return mayMove ? { do: 'drive', vehicle: car.id, speed: speedFor(chase, car, enemy, tactic) } : null
}

/** A miss leaves no trace in the chase, so only the last command can say. */
function hasStruck(
  previous: (AnyCommand & { attacker?: string; vehicle?: string }) | null,
  car: Car,
  person: Person,
): boolean {
  if (previous?.do === 'attack') return previous.attacker === person.id
  return previous?.do === 'ram' && previous.vehicle === car.id && car.driver === person.id
}

function nearestEnemy(chase: Chase, car: Car): Car | undefined {
  let nearest: Car | undefined
  let least = Number.POSITIVE_INFINITY
  for (const other of chase.vehicles) {
    if (other.side === car.side) continue
    const gap = Math.abs(gapTo(car, other))
    if (gap >= least || isOut(chase, other)) continue
    nearest = other
    least = gap
  }
  return nearest
}
