import { findById, personOf, rideOf, subjectOf } from '../encounter/chase'
import { ammunitionWarnings } from '../encounter/weapons'
import type { Attack, Command } from './commands'
import { isSought } from './rules/evade'
import { canHarm } from './rules/hit'
import { shotOf } from './rules/shot'
import type { Chase } from './schema'

export function warnings(chase: Chase, command: Command): string[] {
  if (command.do === 'attack') return [...ammunitionWarnings(chase, command.from), ...attackWarnings(chase, command)]
  if (command.do === 'rollInitiative' && chase.order.length > 0) return ['Initiative has been rolled this round.']
  if (command.do !== 'endRound') return []
  return chase.vehicles
    .filter((ride) => isSought(chase, ride))
    .map(({ name }) => `${name} has not been found, and escapes when the round ends.`)
}

function attackWarnings(chase: Chase, command: Attack): string[] {
  const { weapon, effect, target } = command
  const attacker = personOf(chase, command.attacker)
  const [from, at] = [rideOf(chase, attacker.id), findById(chase.vehicles, target)]
  const proof = at && !effect && !canHarm(chase.rulings, at.kind, weapon.class)
  return [
    attacker.acted && `${attacker.name} has already attacked this round.`,
    weapon.class === 'cannon' &&
      from?.cannonFiredIn === chase.round &&
      `The cannon of ${from.name} has already fired this round.`,
    shotOf(chase, command).needs > 20 && `No die can hit ${subjectOf(chase, target).name}.`,
    at?.status === 'crashed' ? `${at.name} is already a wreck.` : proof && `${weapon.name} cannot harm ${at.name}.`,
    from?.status === 'crashed' && command.from?.owner === from.id && `${weapon.name} is mounted on a wreck.`,
  ].filter((warning) => typeof warning === 'string')
}
