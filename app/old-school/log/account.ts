import { commonTitle, namedBy } from '../../encounter/commands'
import type { Logged } from '../../encounter/context'
import type { Account, Names } from '../../encounter/log'
import { listed } from '../../text/words'
import { type Command, type CommandTo, calls, type Impact } from '../commands'
import type { Event, EventOf } from '../events'
import { DROPPED_WORDS } from '../rules/drop'

export function describe(command: Command, events: readonly Logged<Event>[], names: Names): Omit<Account, 'lines'> {
  return {
    title: titleOf(command, events, names),
    byGameMaster: command.do in calls,
    about: [...namedBy(command), ...obstaclesIn(command)],
  }
}

const RAM_VERBS: Record<Impact, [string, string]> = {
  rear: ['rams', ' from behind'],
  't-bone': ['T-bones', ''],
  'head-on': ['rams', ' head-on'],
  sideswipe: ['sideswipes', ''],
}

function titleOf(command: Command, events: readonly Event[], names: Names): string {
  switch (command.do) {
    case 'drive':
      return `${names(command.vehicle)} ${fateOf(command.vehicle, events) ?? driving(command.speed, events)}`
    case 'driveCheck':
    case 'avoid': {
      if (first(events, 'noCheck')) return `${names(command.vehicle)} makes no Drive check`
      const fate =
        fateOf(command.vehicle, events) ?? (first(events, 'check') ? 'holds the road' : 'makes a Drive check')
      return `${names(command.vehicle)} ${command.do === 'avoid' ? `meets ${command.obstacle.name} and ` : ''}${fate}`
    }
    case 'ram':
      return ramTitle(command, events, names)
    case 'attack': {
      const target = names(command.target) + (command.aim ? '’s tire' : '')
      const hits = first(events, 'attack')?.hits
      const outcome = hits ? 'hits' : 'misses'
      return `${names(command.attacker)} ${hits === undefined ? 'attacks' : outcome} ${target}`
    }
    case 'takeWheel':
      return `${names(command.person)} takes the wheel`
    case 'turnAround': {
      const fate = first(events, 'turned') ? 'turns around' : fateOf(command.vehicle, events)
      return `${names(command.vehicle)} ${fate ?? 'tries to turn around'}`
    }
    case 'board': {
      const [person, target] = [names(command.person), names(command.target)]
      if (first(events, 'boarded')) return `${person} leaps aboard ${target}`
      if (first(events, 'fell')) return `${person} leaps for ${target} and falls`
      return `${person} ${first(events, 'leap') ? 'fails' : 'tries'} to board ${target}`
    }
    case 'climb':
      return `${names(command.person)} climbs ${first(events, 'climbed')?.outside ? 'outside' : 'inside'}`
    case 'shakeOff': {
      const fallen = events.flatMap((event) => (event.type === 'fell' ? names(event.person) : []))
      const fate = fallen.length > 0 ? `shakes off ${listed(fallen)}` : fateOf(command.vehicle, events)
      return `${names(command.vehicle)} ${fate ?? 'swerves'}`
    }
    case 'drop':
      return `${names(command.vehicle)} drops ${DROPPED_WORDS[command.kind]}`

    case 'passHour':
      return 'An hour passes'
    case 'treat':
      return `${names(command.person)} is treated`

    case 'rollOver':
      return `${names(command.vehicle)} rolls over`
    case 'wreck':
      return `${names(command.vehicle)} wrecks`
    case 'right':
      return `${names(command.vehicle)} is righted`
    case 'placeObstacle':
      return `${command.obstacle.name} lies on the road`
    case 'removeObstacle':
      return 'An obstacle is cleared from the road'
    default:
      return commonTitle(command, names)
  }
}

function first<Type extends Event['type']>(events: readonly Event[], type: Type): EventOf<Type> | undefined {
  return events.find((event): event is EventOf<Type> => event.type === type)
}

/** The worst that befell the vehicle. */
function fateOf(vehicle: string, events: readonly Event[]): string | undefined {
  const own = events.filter((event) => 'vehicle' in event && event.vehicle === vehicle)
  const [roll, wreck, impact] = [first(own, 'roll'), first(own, 'wreck'), first(own, 'impact')]
  const short = first(own, 'fellShort')
  if (short) return `crashes at ${short.obstacle.name}`
  if (roll) return `rolls over at ${roll.speed} mph`
  if (wreck) return `wrecks at ${wreck.speed} mph`
  if (impact) return `hits ${impact.other.name}`
  if (first(own, 'spin')) return 'spins'
  if (first(own, 'skid')) return first(own, 'halted') ? 'skids to a stop' : 'skids'
  if (first(own, 'blowout')) return 'blows a tire'
  return first(own, 'motorDamaged') && 'damages its motor'
}

function driving(named: number | undefined, events: readonly Event[]): string {
  const speed = first(events, 'moved')?.speed ?? named
  if (speed === undefined) return 'drives on'
  const fork = first(events, 'forked')?.fork.name
  return speed === 0 ? 'stands still' : `${fork ? `takes ${fork}` : 'drives'} at ${speed} mph`
}

function ramTitle(command: CommandTo<'ram'>, events: readonly Event[], names: Names): string {
  const rammer = names(command.vehicle)
  const obstacle = first(events, 'aimed')?.obstacle
  const target = obstacle?.name ?? names(command.target)
  const checks = events.filter((event) => event.type === 'check' && event.purpose === 'ram')
  const hits = checks.some((check) => check.type === 'check' && check.margin >= 0)
  if (command.mutual) return `${rammer} and ${target} ${hits || checks.length < 2 ? 'ram' : 'miss'} each other`
  if (!hits) return `${rammer} ${checks.length > 0 ? 'fails' : 'tries'} to ram ${target}`
  const isVehicle = events.some((event) => event.type === 'damaged' && event.vehicle === command.target)
  const impact = first(events, 'impact')?.impact
  const [verb, how] = isVehicle && impact ? RAM_VERBS[impact] : ['rams', '']
  return `${rammer} ${verb} ${target}${how}`
}

function obstaclesIn(command: Command): string[] {
  if (!('obstacle' in command)) return []
  return [typeof command.obstacle === 'string' ? command.obstacle : command.obstacle.id]
}
