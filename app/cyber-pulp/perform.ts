import { personOf, vehicleOf } from '../encounter/chase'
import type { Command } from './commands'
import type { Table } from './events'
import { attack } from './rules/attack'
import { block } from './rules/block'
import { passes } from './rules/check'
import { crash, crashIfDriverDown } from './rules/crash'
import { detect, evade } from './rules/evade'
import { heal, injure } from './rules/harm'
import { comeLast, rollInitiative } from './rules/initiative'
import { plainCheck } from './rules/plain-check'
import { endRound, finishAttack } from './rules/round'
import { ableDriver, changeStatus } from './rules/vehicle'

export function perform(table: Table, command: Command): unknown {
  const { chase } = table
  switch (command.do) {
    case 'rollInitiative':
      return rollInitiative(table)
    case 'evade': {
      const quarry = vehicleOf(chase, command.vehicle)
      const driver = ableDriver(chase, quarry)
      return driver && evade(table, quarry, driver, command.pace)
    }
    case 'detect':
      return detect(table, personOf(chase, command.person), vehicleOf(chase, command.target))
    case 'block': {
      const blocker = vehicleOf(chase, command.vehicle)
      const driver = ableDriver(chase, blocker)
      return driver && block(table, blocker, driver, vehicleOf(chase, command.target), command.pace)
    }
    case 'attack':
      attack(table, command)
      return finishAttack(chase, personOf(chase, command.attacker))
    case 'stop':
      return changeStatus(table, vehicleOf(chase, command.vehicle), 'stopped', 'stopped')
    case 'start': {
      const ride = vehicleOf(chase, command.vehicle)
      comeLast(chase, ride)
      return changeStatus(table, ride, 'moving', 'started')
    }
    case 'endRound':
      return endRound(table)
    case 'crash':
      return crash(table, vehicleOf(chase, command.vehicle), { kind: 'call', note: '' })
    case 'check':
      return passes(table, plainCheck(chase, command))
    case 'damage': {
      const person = personOf(chase, command.target)
      injure(table, person, command.amount, { kind: 'call', note: command.cause ?? '' })
      return crashIfDriverDown(table, person, null)
    }
    case 'heal':
      return heal(table, personOf(chase, command.target), command.amount)
  }
}
