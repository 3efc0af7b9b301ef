import { isDead } from '../encounter/cast'
import { ableDriver, personOf, rideOf, vehicleOf } from '../encounter/chase'
import { finishTurn } from '../encounter/turns'
import { damage, heal, placeObstacle, right } from './calls'
import type { Command } from './commands'
import type { RuleContext } from './events'
import { attack } from './rules/attack'
import { avoid } from './rules/avoid'
import { board, climb, shakeOff, takeWheel } from './rules/boarding'
import { checkOrLoseControl } from './rules/control'
import { drop } from './rules/drop'
import { rollInitiative } from './rules/initiative'
import { drive, turnAround } from './rules/move'
import { become, saveOrDie } from './rules/occupants'
import { ram } from './rules/ram'
import { roll } from './rules/roll'
import { endRound } from './rules/round'
import { canMove } from './rules/vehicle'
import { crash } from './rules/wreck'
import type { Chase } from './schema'

export function perform(context: RuleContext, command: Command): void {
  withDeathSaves(context, () => carryOut(context, command))
  endTurnAfter(context.chase, command)
}

/** O9: whoever the rule leaves below 0 hp saves once, however often they were hurt. */
export function withDeathSaves(context: RuleContext, rule: () => void): void {
  const { people } = context.chase
  const hpBefore = people.map((person) => person.hp)
  rule()
  context.eachOf(people, 'survive', (person) => {
    if (person.hp >= 0 || isDead(person)) return
    if (person.hp < (hpBefore[people.indexOf(person)] ?? 0)) saveOrDie(context, person)
  })
}

function carryOut(context: RuleContext, command: Command): unknown {
  const { chase } = context
  switch (command.do) {
    case 'rollInitiative':
      return rollInitiative(context)
    case 'drive':
      return drive(context, vehicleOf(chase, command.vehicle), command.speed, command.take)
    case 'turnAround':
      return turnAround(context, vehicleOf(chase, command.vehicle))
    case 'driveCheck': {
      const car = vehicleOf(chase, command.vehicle)
      if (car.speed === 0 || !ableDriver(chase, car)) return context.tell({ type: 'noCheck', vehicle: car.id })
      return checkOrLoseControl(context, car, 'control', 'free', { label: 'situation', value: command.modifier ?? 0 })
    }
    case 'ram':
      return ram(context, command)
    case 'attack':
      return attack(context, command)
    case 'takeWheel': {
      const ride = rideOf(chase, command.person)
      return ride && takeWheel(context, personOf(chase, command.person), ride)
    }
    case 'board':
      return board(context, personOf(chase, command.person), vehicleOf(chase, command.target))
    case 'climb':
      return climb(context, personOf(chase, command.person))
    case 'shakeOff':
      return shakeOff(context, vehicleOf(chase, command.vehicle))
    case 'drop':
      return drop(context, command)
    case 'endRound':
      return endRound(context)
    case 'passHour':
      return context.eachOf(chase.people, 'hour', (person) => saveOrDie(context, person))
    case 'treat':
      return become(context, personOf(chase, command.person), 'unconscious', null)
    case 'damage':
      return damage(context, command)
    case 'heal':
      return heal(context, command)
    case 'rollOver':
      return roll(context, vehicleOf(chase, command.vehicle), 'free')
    case 'wreck':
      return crash(context, vehicleOf(chase, command.vehicle))
    case 'right':
      return right(context, vehicleOf(chase, command.vehicle))
    case 'placeObstacle':
      return placeObstacle(chase, command.obstacle)
    case 'removeObstacle':
      chase.obstacles = chase.obstacles.filter(({ id }) => id !== command.obstacle)
      return
    case 'avoid':
      return avoid(context, vehicleOf(chase, command.vehicle), command.obstacle)
  }
}

/** Whose move or action the command is. Null for one that uses nobody's turn. */
function actorOf(chase: Chase, command: Command): string | null {
  switch (command.do) {
    case 'attack':
      return command.attacker
    case 'board':
    case 'climb':
      return command.person
    case 'drop':
      return command.person ?? vehicleOf(chase, command.vehicle).driver
    case 'drive':
    case 'turnAround':
    case 'ram':
    case 'shakeOff':
      return vehicleOf(chase, command.vehicle).driver
    default:
      return null
  }
}

/** A move ends a driver's turn. So does an action, unless the move is still to come. */
function endTurnAfter(chase: Chase, command: Command): void {
  const actor = actorOf(chase, command)
  if (actor === null) return
  if (command.do !== 'drive' && command.do !== 'turnAround') personOf(chase, actor).acted = true
  const ride = rideOf(chase, actor)
  const mustMove = ride?.driver === actor && ride.move === 'ready' && canMove(ride)
  if (!mustMove) finishTurn(chase, actor)
}
