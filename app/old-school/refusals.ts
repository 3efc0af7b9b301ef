import { isAble, isAboard, isDead, occupantIds } from '../encounter/cast'
import {
  ableDriver,
  absent,
  findById,
  isVehicle,
  personOf,
  rideOf,
  subjectOf,
  subjectsOf,
  vehicleOf,
} from '../encounter/chase'
import { sideOf } from '../encounter/sides'
import { LIMITS } from '../input/limits'
import { figure } from '../text/words'
import type { Command, CommandTo } from './commands'
import { isHazard } from './rules/hazards'
import { areOpposed, asMetBy } from './rules/position'
import { impactOf, isCar, isObstacle, type Ram, ramTargetOf } from './rules/ram'
import { legalSpeeds, PUSH_MPH, speedLimit, topSpeed } from './rules/speed'
import { soundTires } from './rules/tires'
import { canMove, isDisabled } from './rules/vehicle'
import { type Car, type Character, type Chase, MOST_DROPS, type Obstacle, type Person } from './schema'

type Why = string | null

export function refusal(chase: Chase, command: Command): Why {
  switch (command.do) {
    case 'drive':
      for (const fork of command.take ?? []) if (!findById(chase.forks, fork)) absent('fork', fork)
      return whyNotDrive(chase, vehicleOf(chase, command.vehicle), command.speed)
    case 'turnAround': {
      const car = vehicleOf(chase, command.vehicle)
      return whyNoMove(car) ?? (ableDriver(chase, car) ? null : `${car.name} has no able driver.`)
    }
    case 'board':
      return whyNotBoard(personOf(chase, command.person), vehicleOf(chase, command.target))
    case 'climb':
      return whyNotPassenger(chase, personOf(chase, command.person), 'is at the wheel')
    case 'shakeOff':
      return whyNoCheck(chase, vehicleOf(chase, command.vehicle))
    case 'drop':
      return whyNotDrop(chase, command)
    case 'ram':
      return whyNotRam(chase, command)
    case 'attack':
      return whyNotAttack(chase, command)
    case 'takeWheel':
      return whyNotTakeWheel(chase, personOf(chase, command.person))
    case 'treat': {
      const { name, condition } = personOf(chase, command.person)
      return condition === 'critical' ? null : `${name} is not critical, so there is nothing to treat.`
    }
    case 'damage':
      return whyNotHarm(subjectOf(chase, command.target))
    case 'heal': {
      const { name, hp, maxHp } = subjectOf(chase, command.target)
      return hp === maxHp ? `${name} has lost no hit points.` : whyNotHarm(subjectOf(chase, command.target))
    }
    case 'driveCheck':
    case 'rollOver':
      vehicleOf(chase, command.vehicle)
      return null
    case 'wreck': {
      const { name, speed } = vehicleOf(chase, command.vehicle)
      return speed > 0 ? null : `${name} is standing, so it cannot wreck.`
    }
    case 'right': {
      const { name, overturned } = vehicleOf(chase, command.vehicle)
      return overturned ? null : `${name} is not overturned.`
    }
    case 'placeObstacle': {
      const { id } = command.obstacle
      return findById(subjectsOf(chase), id) ? `The id “${id}” is used twice.` : whyOffRoad(chase, command.obstacle)
    }
    case 'removeObstacle':
      return findById(chase.obstacles, command.obstacle) ? null : absent('obstacle', command.obstacle)
    case 'avoid': {
      const car = vehicleOf(chase, command.vehicle)
      return whyNoCheck(chase, car) ?? whyNotMet(car, car.speed, command.obstacle)
    }
    case 'rollInitiative':
    case 'endRound':
    case 'passHour':
      return null
  }
}

function whyStuck(car: Car): Why {
  if (canMove(car)) return null
  return isDisabled(car)
    ? `${car.name} is disabled until it is repaired.`
    : `${car.name} cannot move until it is righted.`
}

export function whyTooFast(car: Car, speed: number): Why {
  if (speed <= speedLimit(car)) return null
  const limit = `${figure(speedLimit(car))} mph, ${PUSH_MPH} above its top speed of ${figure(topSpeed(car))}`
  return `${car.name} cannot do ${figure(speed)} mph: its limit is ${limit}.`
}

function whyNotSpeed(chase: Chase, car: Car, speed: number | undefined): Why {
  if (speed === undefined) return null
  const { least, most } = legalSpeeds(chase.rulings, car)
  if (speed >= least && speed <= most) return null
  const change = `speed changes by at most ${chase.rulings.maxSpeedChange} mph a move`
  return whyTooFast(car, speed) ?? `${car.name} cannot go from ${car.speed} to ${speed} mph: ${change}.`
}

function whyNoMove(car: Car): Why {
  return whyStuck(car) ?? (car.move === 'ready' ? null : `${car.name} has used its move this round.`)
}

function whyNotDrive(chase: Chase, car: Car, speed: number | undefined): Why {
  const stuck = whyNoMove(car)
  if (stuck) return stuck
  if (car.speed === 0 && speed && !ableDriver(chase, car)) return `${car.name} has no able driver.`
  return whyNotSpeed(chase, car, speed)
}

export function whyNoCheck(chase: Chase, car: Car, speed: number = car.speed): Why {
  if (!ableDriver(chase, car)) return `${car.name} has no able driver, so it makes no checks.`
  return whyStuck(car) ?? (speed === 0 ? `${car.name} is standing, so it makes no checks.` : null)
}

function whyNotMet(car: Car, speed: number, obstacle: Obstacle): Why {
  return asMetBy(car, obstacle).speed < speed
    ? null
    : `${car.name} at ${speed} mph cannot catch ${obstacle.name} at ${Math.abs(obstacle.speed)} mph.`
}

function whyNotRam(chase: Chase, command: Ram): Why {
  const rammer = vehicleOf(chase, command.vehicle)
  const target = ramTargetOf(chase, command)
  const speed = command.speed ?? rammer.speed
  if (target === rammer) return `${rammer.name} cannot ram itself.`
  if (speed === 0 && canMove(rammer)) return `${rammer.name} must be moving to ram.`
  const unfit = whyNoCheck(chase, rammer, speed) ?? whyNotSpeed(chase, rammer, command.speed)
  if (unfit) return unfit
  if (isCar(target)) {
    const isRear = impactOf(command, rammer, target) === 'rear'
    if (isRear && areOpposed(rammer, target)) {
      return `${target.name} is heading the other way, so it cannot be rammed from behind.`
    }
    if (isRear && speed <= target.speed) {
      return `${rammer.name} at ${speed} mph must be faster than ${target.name} at ${target.speed} mph to ram it from behind.`
    }
    return command.mutual ? whyNoCheck(chase, target) : null
  }
  if (isObstacle(target) && isHazard(target)) return `${target.name} is a hazard, and nothing collides with one.`
  if (command.mutual) return `${target.name} cannot ram back: only a vehicle can.`
  if (command.into) return `${target.name} cannot be pushed into anything: only a vehicle can.`
  if (isObstacle(target)) return whyNotMet(rammer, speed, target)
  const ride = rideOf(chase, target.id)
  return ride ? `${target.name} is aboard ${ride.name}; only a person on foot can be rammed.` : null
}

export function whyNotHarm(target: Car | Person): Why {
  return !isVehicle(target) && isDead(target) ? `${target.name} is dead.` : null
}

function whyUnable(person: Person): Why {
  return isAble(person) ? null : `${person.name} is ${person.condition}, and cannot act.`
}

function whyNotAttack(chase: Chase, command: CommandTo<'attack'>): Why {
  const attacker = personOf(chase, command.attacker)
  const target = subjectOf(chase, command.target)
  if (command.from) subjectOf(chase, command.from.owner)
  if (target === attacker) return `${attacker.name} needs someone else for a target.`
  if (command.aim && !(isVehicle(target) && soundTires(target) > 0))
    return `${target.name} has no sound tire to aim at.`
  return whyUnable(attacker)
}

function whyNotPassenger(chase: Chase, person: Person, asDriver: string): Why {
  const ride = rideOf(chase, person.id)
  if (!ride) return `${person.name} is on foot.`
  return ride.driver === person.id ? `${person.name} ${asDriver}.` : whyUnable(person)
}

function whyNotTakeWheel(chase: Chase, person: Character): Why {
  const ride = rideOf(chase, person.id)
  const driver = ride && ableDriver(chase, ride)
  const isHeld = driver && sideOf(chase, driver) !== sideOf(chase, person)
  const unfit = whyNotPassenger(chase, person, 'already has the wheel')
  return unfit ?? (isHeld ? `${driver.name} is on the other side, and will not give up the wheel.` : null)
}

function whyNotBoard(person: Person, target: Car): Why {
  if (isAboard(target, person.id)) return `${person.name} is already aboard ${target.name}.`
  if (occupantIds(target).length < LIMITS.occupants) return whyUnable(person)
  return `${target.name} is at the limit of ${LIMITS.occupants} people in a vehicle.`
}

function whyNotDrop(chase: Chase, { vehicle, person, from }: CommandTo<'drop'>): Why {
  const car = vehicleOf(chase, vehicle)
  const dropper = person === undefined ? undefined : personOf(chase, person)
  if (from) subjectOf(chase, from.owner)
  if (car.speed === 0) return `${car.name} must be moving to drop anything behind it.`
  if (car.dropping.length === MOST_DROPS) return `A vehicle is limited to ${MOST_DROPS} drops in a round.`
  if (!dropper) return null
  return isAboard(car, dropper.id) ? whyUnable(dropper) : `${dropper.name} is not aboard ${car.name}.`
}

/** R4: an obstacle on a fork gives its position in feet from that fork's start. */
export function whyOffRoad({ forks }: Chase, { name, fork: id, position }: Obstacle): Why {
  if (id === null) return null
  const fork = findById(forks, id) ?? absent('fork', id)
  if (position >= 0 && position <= fork.length) return null
  return `${name} is on ${fork.name}, so its position must be from 0 to ${figure(fork.length)}.`
}
