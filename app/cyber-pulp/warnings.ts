import { findById, personOf, rideOf, subjectOf } from '../encounter/chase'
import { ammunitionWarnings } from '../encounter/weapons'
import type { Attack, Command } from './commands'
import { isSought } from './rules/evade'
import { canHarm } from './rules/hit'
import { shotOf } from './rules/shot'
import type { Chase } from './schema'

export function warnings(chase: Chase, command: Command): string[] {
  if (command.do === 'attack') return attackWarnings(chase, command)
  if (command.do === 'rollInitiative' && chase.order.length > 0) return ['Initiative has been rolled this round.']
  if (command.do !== 'endRound') return []
  return chase.vehicles
    .filter((ride) => isSought(chase, ride))
    .map(({ name }) => `${name} has not been found, and escapes when the round ends.`)
}

function attackWarnings(chase: Chase, command: Attack): string[] {
  const { weapon, effect, target } = command
  const attacker = personOf(chase, command.attacker)
  const from = rideOf(chase, attacker.id)
  const at = findById(chase.vehicles, target)
  const found = ammunitionWarnings(chase, command.from)
  if (attacker.acted) found.push(`${attacker.name} has already attacked this round.`)
  if (weapon.class === 'cannon' && from?.cannonFiredIn === chase.round)
    found.push(`The cannon of ${from.name} has already fired this round.`)
  if (shotOf(chase, command).needs > 20) found.push(`No die can hit ${subjectOf(chase, target).name}.`)
  if (at?.status === 'crashed') found.push(`${at.name} is already a wreck.`)
  else if (at && !effect && !canHarm(chase.rulings, at.kind, weapon.class))
    found.push(`${weapon.name} cannot harm ${at.name}.`)
  if (from?.status === 'crashed' && command.from?.owner === from.id) found.push(`${weapon.name} is mounted on a wreck.`)
  return found
}
