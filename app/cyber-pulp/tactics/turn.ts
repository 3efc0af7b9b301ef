import type { Holster } from '../../encounter/cast'
import { findById, occupantsOf } from '../../encounter/chase'
import type { Orders, Pass } from '../../encounter/tactics'
import { readyWeapon } from '../../encounter/weapons'
import { nextToAct } from '../actors'
import type { Attack, Command } from '../commands'
import { refusal, whyNoTarget } from '../refusals'
import { isAble } from '../rules/condition'
import { isSought } from '../rules/evade'
import { trainingOf } from '../rules/skill'
import { ableDriver, isArmored, movingPursuers } from '../rules/vehicle'
import type { Character, Chase, Ride, Weapon } from '../schema'
import { warnings } from '../warnings'
import { isInPlay } from './endings'

export function next(chase: Chase, orders: Orders): Command | Pass {
  if (chase.order.length === 0) return { do: 'rollInitiative' }
  const actor = nextToAct(chase)
  if (!actor) return { do: 'endRound' }
  const ride = findById(chase.vehicles, actor.id)
  const command = ride && isInPlay(chase, ride) ? turnOf(chase, ride, orders[ride.side]) : undefined
  return command ?? { do: 'endTurn', actor: actor.id }
}

/** The order of the round: get under way, look for a hidden quarry, evade or block, and only then gunfire. */
function turnOf(chase: Chase, ride: Ride, tactic: string): Command | undefined {
  if (ride.status === 'stopped') return { do: 'start', vehicle: ride.id }
  const enemies = chase.vehicles.filter((other) => other.side !== ride.side && isInPlay(chase, other))
  const crew = occupantsOf(chase, ride).filter(isAble)
  const moves: Command[] = searches(chase, crew, enemies)
  if (!chase.gunfire && (tactic === 'evade' || tactic === 'evade-and-shoot'))
    moves.push({ do: 'evade', vehicle: ride.id })
  if (tactic === 'block') moves.push(...blocks(chase, ride, enemies))
  const move = moves.find((command) => isSound(chase, command))
  if (move || tactic === 'evade') return move
  const mayBlock = (other: Ride): boolean =>
    !findById(chase.order, other.id)?.done && blocks(chase, other, enemies).some((block) => isSound(chase, block))
  for (const person of crew) {
    const shot = person.acted ? undefined : shotBy(chase, ride, person, enemies, tactic)
    if (!shot) continue
    // A shot would cost a later pursuer its block.
    return tactic === 'block' && isBlockOpen(chase) && movingPursuers(chase).some(mayBlock) ? undefined : shot
  }
  return undefined
}

/** By whoever aboard has the best eyes. */
function searches(chase: Chase, crew: Character[], enemies: Ride[]): Command[] {
  const sought = enemies.filter((enemy) => isSought(chase, enemy))
  const lookout = sought.length > 0 ? crew.toSorted((one, other) => other.detection - one.detection)[0] : undefined
  return lookout ? sought.map(({ id }) => ({ do: 'detect', person: lookout.id, target: id })) : []
}

function isBlockOpen({ blockSpent, gunfire }: Chase): boolean {
  return !blockSpent && !gunfire
}

/** Those worth putting to the rules, which would refuse the rest one by one. */
function blocks(chase: Chase, blocker: Ride, enemies: Ride[]): Command[] {
  const driver = isBlockOpen(chase) ? ableDriver(chase, blocker) : undefined
  if (!driver || trainingOf(driver) !== 'professional') return []
  return enemies.map(({ id }) => ({ do: 'block', vehicle: blocker.id, target: id }))
}

/** At the first enemy that one of their weapons can harm. Melee weapons do not reach. */
function shotBy(chase: Chase, ride: Ride, person: Character, enemies: Ride[], tactic: string): Attack | undefined {
  for (const enemy of enemies) {
    const victim = tactic === 'shoot-to-kill' && !isArmored(enemy) ? ableDriver(chase, enemy) : undefined
    if (whyNoTarget(chase, victim ?? enemy)) continue
    const target = (victim ?? enemy).id
    const shot = (weapon: Weapon, from?: Holster): Attack => ({
      do: 'attack',
      attacker: person.id,
      weapon,
      from,
      target,
    })
    // With the crew able and the target open, only a cannon can still be refused.
    const suits = (weapon: Weapon): boolean =>
      weapon.class === 'cannon' ? isSound(chase, shot(weapon)) : weapon.class !== 'melee' && isWise(chase, shot(weapon))
    const ready = readyWeapon<Weapon>(ride, person, suits)
    if (ready) return shot(ready.weapon, ready.from)
  }
  return undefined
}

function isSound(chase: Chase, command: Command): boolean {
  return !refusal(chase, command) && isWise(chase, command)
}

function isWise(chase: Chase, command: Command): boolean {
  return warnings(chase, command).length === 0
}
