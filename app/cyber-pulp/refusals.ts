import { isAble, isDead } from '../encounter/cast'
import { ableDriver, driverOf, isVehicle, personOf, rideOf, subjectOf, vehicleOf } from '../encounter/chase'
import type { Attack, Command, CommandTo } from './commands'
import { barToBlock, paceOfBlocker } from './rules/block'
import { isAboardTarget, isReloading } from './rules/cannon'
import { isSought } from './rules/evade'
import { isAhead } from './rules/initiative'
import { isArmored, isMount, isMoving, movingPursuers } from './rules/vehicle'
import type { Character, Chase, Ride, Status } from './schema'

type Why = string | null

export function refusal(chase: Chase, command: Command): Why {
  return whyImpossible(chase, command) ?? ('overrule' in command && command.overrule ? null : whyBarred(chase, command))
}

/** What makes no sense, so that the game master cannot overrule it. */
function whyImpossible(chase: Chase, command: Command): Why {
  switch (command.do) {
    case 'rollInitiative':
    case 'endRound':
      return null
    case 'evade':
      return whyNotUnderWay(chase, vehicleOf(chase, command.vehicle), 'evade')
    case 'block': {
      const [blocker, quarry] = [vehicleOf(chase, command.vehicle), vehicleOf(chase, command.target)]
      if (blocker === quarry) return `${blocker.name} cannot block itself.`
      return whyNotUnderWay(chase, blocker, 'block') ?? (isMoving(quarry) ? null : cannot(quarry, 'be blocked'))
    }
    case 'detect': {
      const [person, quarry] = [personOf(chase, command.person), vehicleOf(chase, command.target)]
      return quarry.status === 'hidden' ? null : `${quarry.name} is not hidden, so ${person.name} has nothing to find.`
    }
    case 'attack':
      return whyNoSuchAttack(chase, command)
    case 'stop': {
      const ride = vehicleOf(chase, command.vehicle)
      if (ride.status === 'stopped') return `${ride.name} has already stopped.`
      return isMoving(ride) ? null : cannot(ride, 'stop')
    }
    case 'start': {
      const ride = vehicleOf(chase, command.vehicle)
      if (isMoving(ride)) return `${ride.name} is already moving.`
      return ride.status === 'stopped' ? whyNoDriver(chase, ride, 'start') : cannot(ride, 'start')
    }
    case 'crash': {
      const ride = vehicleOf(chase, command.vehicle)
      if (ride.status === 'crashed') return `${ride.name} is a wreck, and cannot crash again.`
      return ride.status === 'escaped' ? cannot(ride, 'crash') : null
    }
    case 'check':
      return whyBeyondHelp(personOf(chase, command.person))
    case 'damage':
    case 'heal': {
      const subject = subjectOf(chase, command.target)
      if (isVehicle(subject)) return `${subject.name} is a vehicle, and has no hit points in these rules.`
      if (command.do === 'heal' && subject.hp === subject.maxHp) return `${subject.name} has lost no hit points.`
      return whyBeyondHelp(subject)
    }
  }
}

/** What the rules forbid, unless the game master overrules them. */
function whyBarred(chase: Chase, command: Command): Why {
  switch (command.do) {
    case 'evade':
      return whyNotEvade(chase, vehicleOf(chase, command.vehicle))
    case 'block':
      return whyNotBlock(chase, command)
    case 'detect':
      return whyNotDetect(chase, personOf(chase, command.person), vehicleOf(chase, command.target))
    case 'attack':
      return whyNotAttack(chase, command)
    default:
      return null
  }
}

const STATES: Record<Status, string> = {
  moving: 'is moving',
  stopped: 'is standing',
  hidden: 'is hidden',
  escaped: 'has escaped',
  crashed: 'has crashed',
}

function cannot(ride: Ride, step: string): string {
  return `${ride.name} ${STATES[ride.status]}, so it cannot ${step}.`
}

function whyBeyondHelp(person: Character): Why {
  return isDead(person) ? `${person.name} is dead.` : null
}

function whyUnable(person: Character, step: string): Why {
  return isAble(person) ? null : `${person.name} is ${person.condition}, and cannot ${step}.`
}

function whyNoDriver(chase: Chase, ride: Ride, step: string): Why {
  const driver = driverOf(chase, ride)
  if (!driver) return `${ride.name} has no driver, so it cannot ${step}.`
  return isAble(driver) ? null : `${ride.name} cannot ${step}: its driver, ${driver.name}, is ${driver.condition}.`
}

function whyNotUnderWay(chase: Chase, ride: Ride, step: string): Why {
  return ride.status === 'moving' ? whyNoDriver(chase, ride, step) : cannot(ride, step)
}

function whyOutOfOrder(chase: Chase, doing: string): Why {
  if (chase.order.length === 0) return `${doing} needs initiative, which has not been rolled this round.`
  return chase.gunfire ? `${doing} comes before gunfire, and a shot has been fired this round.` : null
}

function whyNotEvade(chase: Chase, quarry: Ride): Why {
  if (quarry.side !== 'quarry') return `${quarry.name} is a pursuer, and only the quarry can evade.`
  if (quarry.evadedIn === chase.round) return `${quarry.name} has already tried to evade this round.`
  const outOfOrder = whyOutOfOrder(chase, 'Evading')
  if (outOfOrder) return outOfOrder
  const leader = movingPursuers(chase).find((pursuer) => isAhead(chase, pursuer, quarry))
  return leader ? `${quarry.name} cannot evade: ${leader.name} is ahead of it in initiative.` : null
}

function whyNotBlock(chase: Chase, { vehicle, target, pace }: CommandTo<'block'>): Why {
  const [blocker, quarry] = [vehicleOf(chase, vehicle), vehicleOf(chase, target)]
  const driver = ableDriver(chase, blocker)
  if (blocker.side !== 'pursuer') return `${blocker.name} is the quarry, and only a pursuer can block.`
  if (quarry.side !== 'quarry') return `${quarry.name} is a pursuer, and only the quarry can be blocked.`
  const bar = driver && barToBlock(chase, driver, pace ?? paceOfBlocker(chase, blocker, quarry))
  if (bar === 'spent') return 'The pursuers have already tried their one block of this chase.'
  if (quarry.status === 'hidden') return cannot(quarry, 'be blocked')
  if (driver && bar === 'professionals only') {
    const state = driver.lostSkill ? 'has been hit in the saddle and counts as untrained' : 'is not one'
    return `Only a professional driver can block, and ${driver.name} ${state}.`
  }
  if (bar === 'too slow') return `${blocker.name} is significantly slower than ${quarry.name}, so it cannot block.`
  const outOfOrder = whyOutOfOrder(chase, 'Blocking')
  if (outOfOrder || isAhead(chase, blocker, quarry)) return outOfOrder
  return `${blocker.name} cannot block: ${quarry.name} is ahead of it in initiative.`
}

function whyNotDetect(chase: Chase, person: Character, quarry: Ride): Why {
  if (!isSought(chase, quarry)) return `${quarry.name} has only just hidden: the Detection check comes next round.`
  const ride = rideOf(chase, person.id)
  if (ride?.side !== 'pursuer' || !isMoving(ride)) {
    return `${person.name} is not aboard a moving pursuer, and cannot look for ${quarry.name}.`
  }
  if (quarry.missedBy.includes(ride.id)) return `${ride.name} has already had its Detection check for ${quarry.name}.`
  return whyUnable(person, `look for ${quarry.name}`)
}

function whyNoSuchAttack(chase: Chase, { attacker, target, weapon, aim, effect, blast = [] }: Attack): Why {
  const [person, subject] = [personOf(chase, attacker), subjectOf(chase, target)]
  if (person === subject) return `${person.name} cannot be both attacker and target.`
  if (aim && !isVehicle(subject)) return `A chosen spot is part of a vehicle, and ${subject.name} is a person.`
  if (effect && !aim) return 'Only a shot at a chosen spot can have an effect of the game master’s choosing.'
  if (blast.length > 0 && weapon.class !== 'cannon') return 'Only a cannon has a blast.'
  for (const id of blast) personOf(chase, id)
  return null
}

function whyNotAttack(chase: Chase, command: Attack): Why {
  const attacker = personOf(chase, command.attacker)
  return (
    whyUnable(attacker, 'attack') ??
    whyOutOfSight(attacker, rideOf(chase, attacker.id), 'shoot') ??
    whyNoTarget(chase, subjectOf(chase, command.target)) ??
    (command.weapon.class === 'cannon' ? whyNotCannon(chase, attacker, command) : null)
  )
}

function whyOutOfSight(subject: Ride | Character, ride: Ride | undefined, step: string): Why {
  if (ride?.status !== 'hidden' && ride?.status !== 'escaped') return null
  return ride === subject
    ? cannot(ride, step)
    : `${ride.name} ${STATES[ride.status]}, so ${subject.name} cannot ${step}.`
}

export function whyNoTarget(chase: Chase, subject: Ride | Character): Why {
  const ride = isVehicle(subject) ? subject : rideOf(chase, subject.id)
  const inside = ride && ride !== subject && isArmored(ride)
  const covered = inside ? `${subject.name} is inside the armor of ${ride.name}, and cannot be aimed at.` : null
  return whyOutOfSight(subject, ride, 'be shot') ?? covered
}

function whyNotCannon(chase: Chase, gunner: Character, { target, blast = [] }: Attack): Why {
  const tank = rideOf(chase, gunner.id)
  if (tank?.kind !== 'tank') return `Only a tank can mount a cannon, and ${gunner.name} is not in one.`
  if (!gunner.cannonTraining) return `${gunner.name} is not trained in cannon, and cannot fire one.`
  if (isReloading(chase, tank)) {
    return `Without two able crew besides its driver, ${tank.name} fires its cannon only every other round.`
  }
  for (const id of blast) {
    const why = isAboardTarget(chase, id, target) ? null : whyNotInBlast(chase, personOf(chase, id), target)
    if (why) return why
  }
  return null
}

/** C6: the blast catches people on foot, or on a mount other than the one that is fired at. */
export function whyNotInBlast(chase: Chase, person: Character, target: string): Why {
  const ride = rideOf(chase, person.id)
  if (!ride) return null
  if (!isMount(ride)) return `${person.name} is inside ${ride.name}, and the blast catches only people in the open.`
  if (isAboardTarget(chase, person.id, target)) {
    return `${person.name} is on ${ride.name}, and the blast catches only those on foot or on another mount.`
  }
  return whyOutOfSight(person, ride, 'be caught in the blast')
}
