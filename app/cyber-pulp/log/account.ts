import { commonTitle, namedBy } from '../../encounter/commands'
import type { Logged } from '../../encounter/context'
import type { Account, Names } from '../../encounter/log'
import { type Attack, type Command, calls } from '../commands'
import type { Event } from '../events'
import { PURPOSES } from '../rules/check'

export function describe(command: Command, events: readonly Logged<Event>[], names: Names): Omit<Account, 'lines'> {
  const overruled = 'overrule' in command && command.overrule === true
  const pace = 'pace' in command ? command.pace : undefined
  const aside = [overruled && 'refusal overruled', pace && `counted as ${pace}`].filter(Boolean).join(', ')
  return {
    title: titleOf(command, events, names) + (aside && ` (${aside})`),
    byGameMaster: command.do in calls || aside !== '',
    about: namedBy(command),
  }
}

function titleOf(command: Command, events: readonly Event[], names: Names): string {
  const check = events.find((event) => event.type === 'check')
  const told = (passed: string, failed: string, waiting: string): string => {
    if (!check) return waiting
    return check.passed ? passed : failed
  }
  switch (command.do) {
    case 'evade':
      return `${names(command.vehicle)} ${told('evades', 'fails to evade', 'tries to evade')}`
    case 'detect':
      return `${names(command.person)} ${told('finds', 'fails to find', 'looks for')} ${names(command.target)}`
    case 'block':
      return `${names(command.vehicle)} ${told('blocks', 'fails to block', 'tries to block')} ${names(command.target)}`
    case 'attack':
      return attackTitle(command, events, names)
    case 'stop':
      return `${names(command.vehicle)} stops`
    case 'start':
      return `${names(command.vehicle)} starts`

    case 'crash':
      return `${names(command.vehicle)} crashes`
    case 'check':
      return `${names(command.person)} ${told('passes', 'fails', 'makes')} a ${PURPOSES[command.check].topic}`
    default:
      return commonTitle(command, names)
  }
}

function attackTitle({ attacker, target, aim }: Attack, events: readonly Event[], names: Names): string {
  const strike = events.find((event) => event.type === 'attack')?.strike
  const aimedAt = (aim ? 'a spot on ' : '') + names(target)
  if (strike === 'mount') return `${names(attacker)} hits the mount under ${aimedAt}`
  const wrecked = events.some((event) => event.type === 'crash' && event.vehicle === target)
  if (wrecked) return `${names(attacker)} wrecks ${names(target)}`
  return `${names(attacker)} ${strike ? { hit: 'hits', miss: 'misses' }[strike] : 'attacks'} ${aimedAt}`
}
