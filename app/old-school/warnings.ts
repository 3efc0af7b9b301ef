import { subjectOf, vehicleOf } from '../encounter/chase'
import { ammunitionWarnings } from '../encounter/weapons'
import { feet } from '../text/words'
import type { Command, CommandTo } from './commands'
import { whyNoCheck, whyNotHarm } from './refusals'
import { impactWith } from './rules/collision'
import { impactOf, isCar, isObstacle, type Ram, ramTargetOf } from './rules/ram'
import { gapTo, isInReach, rangeOf } from './rules/reach'
import { ableDriver } from './rules/vehicle'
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
        ...reachWarnings(chase, command),
        isObstacle(target) ? null : whyNotHarm(target),
      ]
    }
    case 'attack':
      return [
        ...ammunitionWarnings(chase, command.from),
        ...rangeWarnings(chase, command),
        whyNotHarm(subjectOf(chase, command.target)),
      ]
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

function reachWarnings(chase: Chase, command: Ram): string[] {
  const rammer = vehicleOf(chase, command.vehicle)
  const target = ramTargetOf(chase, command)
  if (!isCar(target) && !isObstacle(target)) return []
  const impact = isObstacle(target) ? impactWith(target) : impactOf(command)
  if (isInReach(rammer, target, command.speed ?? rammer.speed, impact)) return []
  const gap = gapTo(rammer, target)
  return [
    `${target.name} is ${feet(Math.abs(gap))} ${gap > 0 ? 'ahead' : 'behind'}: out of reach this round at these speeds.`,
  ]
}

function rangeWarnings(chase: Chase, command: CommandTo<'attack'>): string[] {
  const { name, range } = command.weapon
  const distance = rangeOf(chase, command)
  if (range === null || distance === null || distance <= range) return []
  return [`${subjectOf(chase, command.target).name} is ${feet(distance)} away, and ${name} reaches ${feet(range)}.`]
}
