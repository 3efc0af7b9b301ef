import { ableDriver, personOf, vehicleOf } from '../encounter/chase'
import type { Command } from './commands'
import type { RuleContext } from './events'
import { attack } from './rules/attack'
import { block } from './rules/block'
import { passes, plainCheck } from './rules/check'
import { crash, crashIfDriverDown } from './rules/crash'
import { detect, evade } from './rules/evade'
import { heal, injure } from './rules/harm'
import { comeLast, rollInitiative } from './rules/initiative'
import { endRound, finishAttack } from './rules/round'
import { changeStatus } from './rules/vehicle'

export function perform(context: RuleContext, command: Command): unknown {
  const { chase } = context
  switch (command.do) {
    case 'rollInitiative':
      return rollInitiative(context)
    case 'evade': {
      const quarry = vehicleOf(chase, command.vehicle)
      const driver = ableDriver(chase, quarry)
      return driver && evade(context, quarry, driver, command.pace)
    }
    case 'detect':
      return detect(context, personOf(chase, command.person), vehicleOf(chase, command.target))
    case 'block': {
      const blocker = vehicleOf(chase, command.vehicle)
      const driver = ableDriver(chase, blocker)
      return driver && block(context, blocker, driver, vehicleOf(chase, command.target), command.pace)
    }
    case 'attack':
      attack(context, command)
      return finishAttack(chase, personOf(chase, command.attacker))
    case 'stop':
      return changeStatus(context, vehicleOf(chase, command.vehicle), 'stopped', 'stopped')
    case 'start': {
      const ride = vehicleOf(chase, command.vehicle)
      comeLast(chase, ride)
      return changeStatus(context, ride, 'moving', 'started')
    }
    case 'endRound':
      return endRound(context)
    case 'crash':
      return crash(context, vehicleOf(chase, command.vehicle), { kind: 'call', note: '' })
    case 'check':
      return passes(context, plainCheck(chase, command))
    case 'damage': {
      const person = personOf(chase, command.target)
      injure(context, person, command.amount, { kind: 'call', note: command.cause ?? '' })
      return crashIfDriverDown(context, person, null)
    }
    case 'heal':
      return heal(context, personOf(chase, command.target), command.amount)
  }
}
