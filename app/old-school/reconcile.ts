import { absent, castOf, checkCast, findById, rideOf } from '../encounter/chase'
import { addLatecomers } from '../encounter/turns'
import { Refusal } from '../input/refusal'
import { figure } from '../text/words'
import { whyOffRoad, whyTooFast } from './refusals'
import { conditionAt } from './rules/condition'
import { carryRound, startOf } from './rules/position'
import { speedLimit, topSpeed } from './rules/speed'
import { canMove } from './rules/vehicle'
import type { Car, Character, Chase } from './schema'

export function reconcile(chase: Chase, before: Chase | null): void {
  checkCast(chase, chase.obstacles)
  checkRoute(chase)
  for (const car of chase.vehicles) reconcileCar(chase, car, before ? findById(before.vehicles, car.id) : undefined)
  for (const person of chase.people) {
    const was = before && findById(before.people, person.id)
    // Giving the dead more hit points is how a game master takes a death back.
    if (was?.condition === 'dead' && person.hp > was.hp) person.condition = conditionAt(person.hp)
  }
  const [cast, earlier] = [castOf(chase), before ? castOf(before).people : []]
  for (const person of cast.people) {
    // A vehicle that has left the chase still lists those who have come back without it.
    const ride = rideOf(findById(chase.people, person.id) ? chase : cast, person.id)
    reconcileSeat(person, ride, findById(earlier, person.id))
  }
  addLatecomers(chase, chase.people)
}

function refuse(why: string | null): void {
  if (why) throw new Refusal(why)
}

function checkRoute(chase: Chase): void {
  const { finish } = chase.ending
  for (const fork of chase.forks) {
    if (findById(chase.forks, fork.id) !== fork) refuse(`The id “${fork.id}” is used twice.`)
    if (finish !== null && fork.from < finish && finish < fork.to) {
      refuse(
        `The finish cannot lie between ${figure(fork.from)} and ${figure(fork.to)}, where ${fork.name} goes round it.`,
      )
    }
  }
  for (const obstacle of chase.obstacles) refuse(whyOffRoad(chase, obstacle))
}

function reconcileCar(chase: Chase, car: Car, was: Car | undefined): void {
  if (!canMove(car)) car.speed = 0
  if (was?.speed === car.speed && car.speed > speedLimit(car)) car.speed = topSpeed(car)
  refuse(whyTooFast(car, car.speed))
  if (car.fork !== null) reconcileFork(chase, car, car.fork, was?.fork === car.fork)
  if (was) carryRound(car, was)
  if (!findById(chase.forks, car.startFork)) car.startFork = null
  if (car.blownTires === 0) car.onFlat = false
}

/** A vehicle that was on the fork is back on the main road once it is put beyond either end, or the fork is gone. */
function reconcileFork(chase: Chase, car: Car, id: string, wasOnIt: boolean): void {
  const fork = findById(chase.forks, id)
  if (fork && car.position >= startOf(fork) && car.position <= fork.to) return
  if (wasOnIt) car.fork = null
  else if (!fork) absent('fork', id)
  else
    refuse(
      `${car.name} is on ${fork.name}, so its position must be from ${figure(startOf(fork))} to ${figure(fork.to)}.`,
    )
}

/** R8: only a passenger can be outside. One whom the game master has seated elsewhere is inside. */
function reconcileSeat(person: Character, ride: Car | undefined, was: Character | undefined): void {
  const isPassenger = ride !== undefined && ride.driver !== person.id
  person.vehicle = ride?.id ?? null
  if (!person.outside) return
  if (was?.outside) person.outside = isPassenger && was.vehicle === ride.id
  else if (!isPassenger) refuse(`${person.name} cannot be outside: only a passenger can.`)
}
