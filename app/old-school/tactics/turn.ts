import { personOf, rideOf } from '../../encounter/chase'
import { type Order, USUAL } from '../../encounter/tactics'
import { isArmed } from '../../encounter/weapons'
import type { Command } from '../commands'
import { gapTo } from '../rules/position'
import { ableDriver, canMove } from '../rules/vehicle'
import type { Car, Character, Chase } from '../schema'
import { ramAt, speedFor } from './driving'
import { isOut } from './endings'
import { shotAt } from './shooting'

export function turn(chase: Chase, personId: string, order: Order): Command | null {
  const car = rideOf(chase, personId)
  if (!car) return null
  const unarmed = car.side === 'quarry' ? 'flee-carefully' : 'ram'
  const usual = isArmed(chase, car.side) ? 'shoot-tires' : unarmed
  return turnOf(chase, car, personOf(chase, personId), order.tactic === USUAL ? usual : order.tactic)
}

/** Take the wheel if nobody has it; one ram or shot; then the move. */
function turnOf(chase: Chase, car: Car, person: Character, tactic: string): Command | null {
  const drives = car.driver === person.id
  if (!drives && canMove(car) && !ableDriver(chase, car)) return { do: 'takeWheel', person: person.id }
  const enemy = nearestEnemy(chase, car)
  const mayMove = drives && car.move === 'ready' && canMove(car)
  if (enemy && !person.acted) {
    const strike = tactic === 'ram' ? mayMove && ramAt(chase, car, enemy) : shotAt(chase, car, person, enemy, tactic)
    if (strike) return strike
  }
  return mayMove ? { do: 'drive', vehicle: car.id, speed: speedFor(chase, car, enemy, tactic) } : null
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
