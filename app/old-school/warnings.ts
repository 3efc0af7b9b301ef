import { ableDriver, findById, personOf, rideOf, subjectOf, vehicleOf } from '../encounter/chase'
import { ammunitionWarnings } from '../encounter/weapons'
import { feet, gapInWords } from '../text/words'
import type { Command, CommandTo, Impact } from './commands'
import { whyNoCheck, whyNotHarm } from './refusals'
import { boardersOf } from './rules/boarding'
import {
  carOf,
  gapAhead,
  gapToObstacle,
  isAloft,
  isInReach,
  isObstacleInReach,
  rangeOf,
  shareRoad,
} from './rules/position'
import { impactOf, isCar, isObstacle, type Ram, ramTargetOf } from './rules/ram'
import type { Car, Chase } from './schema'

export function warnings(chase: Chase, command: Command): string[] {
  return doubtsAbout(chase, command).filter((doubt) => doubt !== null)
}

function doubtsAbout(chase: Chase, command: Command): (string | null)[] {
  switch (command.do) {
    case 'driveCheck':
      return [whyNoCheck(chase, vehicleOf(chase, command.vehicle))]
    case 'ram': {
      const target = ramTargetOf(chase, command)
      return [
        ...restartWarnings(vehicleOf(chase, command.vehicle)),
        ramWarning(chase, command),
        isObstacle(target) ? null : whyNotHarm(target),
      ]
    }
    case 'attack':
      return [
        ...ammunitionWarnings(chase, command.from),
        sightWarning(chase, command),
        command.weapon.drops && `${command.weapon.name} is dropped on the road, not fired.`,
        whyNotHarm(subjectOf(chase, command.target)),
      ]
    case 'board': {
      const [own, target] = [rideOf(chase, command.person), vehicleOf(chase, command.target)]
      const { name } = personOf(chase, command.person)
      return [
        own ? whyOutOfReach(chase, own, target) : `${name} is on foot: you judge whether ${target.name} is in reach.`,
      ]
    }
    case 'shakeOff': {
      const car = vehicleOf(chase, command.vehicle)
      return boardersOf(chase, car).length > 0 ? [] : [`Nobody of the other side is outside on ${car.name}.`]
    }
    case 'drop':
      return ammunitionWarnings(chase, command.from)
    case 'endRound':
      return chase.vehicles
        .filter((car) => car.speed > 0 && car.move === 'ready' && !ableDriver(chase, car))
        .map((car) => `${car.name} has no able driver, and wrecks unless someone takes the wheel.`)
    default:
      return []
  }
}

function restartWarnings({ name, move, speed }: Car): string[] {
  return move === 'lost' && speed === 0 ? [`${name} was stopped this round, and has used its move.`] : []
}

function ramWarning(chase: Chase, command: Ram): string | null {
  const rammer = vehicleOf(chase, command.vehicle)
  const target = ramTargetOf(chase, command)
  const speed = command.speed ?? rammer.speed
  if (isCar(target)) return whyOutOfReach(chase, rammer, target, speed, impactOf(command, rammer, target))
  if (!isObstacle(target)) return null
  if (rammer.flying) return `${rammer.name} flies over ${target.name}.`
  if (isObstacleInReach(chase, rammer, target, speed)) return null
  return target.fork === rammer.fork
    ? tooFar(target.name, gapToObstacle(chase, rammer, target))
    : elsewhere(chase, target.name, target.fork)
}

function whyOutOfReach(chase: Chase, car: Car, target: Car, speed?: number, impact?: Impact): string | null {
  if (isInReach(car, target, speed, impact)) return null
  if (!shareRoad(car, target)) return elsewhere(chase, target.name, target.startFork)
  if (isAloft(target) && !car.flying) return `${target.name} is in the air, out of reach from the ground.`
  return tooFar(target.name, gapAhead(car, target))
}

function tooFar(name: string, gap: number): string {
  return `${name} is ${gapInWords(gap)}: out of reach this round at these speeds.`
}

function elsewhere({ forks }: Chase, name: string, fork: string | null): string {
  return `${name} is on ${findById(forks, fork)?.name ?? 'the main road'}: out of reach and sight this round.`
}

function sightWarning(chase: Chase, command: CommandTo<'attack'>): string | null {
  const { name, range } = command.weapon
  const target = subjectOf(chase, command.target)
  const [from, to] = [rideOf(chase, command.attacker), carOf(chase, target.id)]
  if (from && to && !shareRoad(from, to)) return elsewhere(chase, target.name, to.startFork)
  const distance = rangeOf(chase, command)
  if (range === null || distance === null || distance <= range) return null
  return `${target.name} is ${feet(distance)} away, and ${name} reaches ${feet(range)}.`
}
