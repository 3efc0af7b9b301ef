import { checkCast, findById } from '../encounter/chase'
import { seatLatecomers } from '../encounter/turns'
import { Refusal } from '../input/refusal'
import { whyTooFast } from './refusals'
import { conditionAt, isAble } from './rules/condition'
import { speedLimit, topSpeed } from './rules/speed'
import { canMove } from './rules/vehicle'
import type { Car, Chase } from './schema'

export function reconcile(chase: Chase, before: Chase | null): void {
  checkCast(chase, chase.obstacles)
  for (const car of chase.vehicles) reconcileCar(car, before ? findById(before.vehicles, car.id) : undefined)
  for (const person of chase.people) {
    const was = before && findById(before.people, person.id)
    // Giving the dead more hit points is how a game master takes a death back.
    if (was?.condition === 'dead' && person.hp > was.hp) person.condition = conditionAt(person.hp)
  }
  seatLatecomers(chase, chase.people, chase.people.filter(isAble))
}

function reconcileCar(car: Car, was: Car | undefined): void {
  if (!canMove(car)) car.speed = 0
  if (was?.speed === car.speed && car.speed > speedLimit(car)) car.speed = topSpeed(car)
  const tooFast = whyTooFast(car, car.speed)
  if (tooFast) throw new Refusal(tooFast)
  if (was) {
    // A vehicle that is picked up and put down elsewhere takes its round with it.
    car.start += car.position - was.position
    car.origin += car.position - was.position
  }
  if (car.blownTires === 0) car.onFlat = false
}
