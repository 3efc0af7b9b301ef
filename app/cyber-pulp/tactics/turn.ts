import type { Holster } from '../../encounter/cast'
import { isAble } from '../../encounter/cast'
import { ableDriver, findById, occupantsOf } from '../../encounter/chase'
import { sideOf } from '../../encounter/sides'
import { BREAK_OFF, type Explain, type Order, orderOf, USUAL } from '../../encounter/tactics'
import { readyWeapon } from '../../encounter/weapons'
import { searches } from '../actions'
import type { Attack, Command } from '../commands'
import { refusal, whyNoTarget } from '../refusals'
import { blockCheck, paceOfBlocker } from '../rules/block'
import { dieNeeded, withEffects } from '../rules/check'
import { isInPlay } from '../rules/ending'
import { isSought } from '../rules/evade'
import { trainingOf } from '../rules/skill'
import { isArmored, isMount, isMoving } from '../rules/vehicle'
import type { Character, Chase, Ride, Weapon } from '../schema'
import { warnings } from '../warnings'

/** A failed block loses the chase, so the usual driver wants even odds. */
const EVEN_ODDS_DIE = 11

const EVADERS = [USUAL, 'evade', 'evade-and-shoot']

/** In the order of a round: get under way, look for a hidden quarry, evade or block, and only then gunfire. */
export function turn(chase: Chase, actorId: string, order: Order, explain?: Explain): Command | null {
  const ride = findById(chase.vehicles, actorId)
  const because = (reason: string, command: Command): Command => {
    explain?.(reason)
    return command
  }
  if (ride && order.tactic === BREAK_OFF && isMoving(ride)) {
    return because('Their nerve has gone', { do: 'stop', vehicle: ride.id })
  }
  if (!ride || !isInPlay(chase, ride)) return null
  if (ride.status === 'stopped') return because('To get back into the chase', { do: 'start', vehicle: ride.id })
  const enemies = enemiesOf(chase, ride, order)
  const crew = occupantsOf(chase, ride).filter((person) => isAble(person) && sideOf(chase, person) === ride.side)
  const sought = enemies.filter((enemy) => isSought(chase, enemy))
  const search = searches(crew, sought).find((command) => isSound(chase, command))
  if (search) return because('Unless it is found this round, it escapes', search)
  const own = manoeuvre(chase, ride, order)
  if (own) return because(own.do === 'evade' ? 'It may evade this round' : 'A block ends the chase', own)
  const shot =
    order.tactic === 'evade' || order.tactic === 'hang-back' ? null : shotBy(chase, ride, crew, enemies, order)
  if (!shot) return null
  const first = manoeuvreOfAlly(chase, ride, order)
  if (first) return because('A shot would bar it for this round', first)
  return because(ride.side === 'quarry' ? 'No chance to evade this round' : 'No good chance to block', shot)
}

/** The one that it is told to go for comes first, then the prize, then those that are easiest to bring down. */
function enemiesOf(chase: Chase, ride: Ride, { target }: Order): Ride[] {
  const worth = (enemy: Ride): number =>
    8 * Number(enemy.id === target) +
    4 * Number(enemy.id === chase.ending.prize) +
    2 * Number(isMoving(enemy)) +
    Number(isMount(enemy))
  return chase.vehicles
    .filter((other) => other.side !== ride.side && isInPlay(chase, other))
    .sort((one, other) => worth(other) - worth(one))
}

/** An evasion or a block. The cheap tests come first, since a simulation asks millions of times. */
function manoeuvre(chase: Chase, ride: Ride, order: Order): Command | undefined {
  const { id: vehicle, side } = ride
  const driver = chase.gunfire ? undefined : ableDriver(chase, ride)
  if (!driver) return undefined
  if (side === 'quarry') {
    const evade: Command = { do: 'evade', vehicle }
    return EVADERS.includes(order.tactic) && ride.evadedIn !== chase.round && isSound(chase, evade) ? evade : undefined
  }
  const blocks = order.tactic === 'block' || order.tactic === USUAL
  if (!blocks || chase.blockSpent || trainingOf(driver) !== 'professional') return undefined
  const isWorthIt = (quarry: Ride): boolean =>
    order.tactic === 'block' ||
    dieNeeded(withEffects(chase, blockCheck(ride, driver, paceOfBlocker(chase, ride, quarry)))) <= EVEN_ODDS_DIE
  return enemiesOf(chase, ride, order)
    .filter(isWorthIt)
    .map(({ id }): Command => ({ do: 'block', vehicle, target: id }))
    .find((block) => isSound(chase, block))
}

/** Evading and blocking come before gunfire, so an ally later in the order goes first. */
function manoeuvreOfAlly(chase: Chase, ride: Ride, order: Order): Command | undefined {
  if (chase.gunfire) return undefined
  const ofSide = ride.gang === null ? order.tactic : USUAL
  for (const ally of chase.vehicles) {
    if (ally === ride || ally.side !== ride.side || findById(chase.order, ally.id)?.done) continue
    const command = manoeuvre(chase, ally, orderOf(chase, { quarry: ofSide, pursuer: ofSide }, ally.id))
    if (command) return command
  }
  return undefined
}

/** By the first who has yet to fire, at the first enemy that one of their weapons can harm. Melee weapons do not reach. */
function shotBy(chase: Chase, ride: Ride, crew: Character[], enemies: Ride[], { tactic }: Order): Attack | null {
  for (const person of crew) {
    for (const enemy of person.acted ? [] : enemies) {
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
      const suits = (weapon: Weapon): boolean => weapon.class !== 'melee' && isSound(chase, shot(weapon))
      const ready = readyWeapon<Weapon>(ride, person, suits)
      if (ready) return shot(ready.weapon, ready.from)
    }
  }
  return null
}

function isSound(chase: Chase, command: Command): boolean {
  return !refusal(chase, command) && warnings(chase, command).length === 0
}
