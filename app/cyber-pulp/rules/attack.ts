import { isDead } from '../../encounter/cast'
import { isVehicle, personOf, rideOf, subjectOf } from '../../encounter/chase'
import { rollDamage } from '../../encounter/damage'
import { ignite } from '../../encounter/round'
import { countShot } from '../../encounter/weapons'
import type { Attack } from '../commands'
import type { Cause, RuleContext } from '../events'
import type { Character, Chase, Ride } from '../schema'
import { BLAST_DC, isAboardTarget } from './cannon'
import { passes } from './check'
import { crashIfDriverDown } from './crash'
import { injure } from './harm'
import { CRASHING_DIE, hitVehicle } from './hit'
import { attackQuestion, shotOf, strikeOf } from './shot'
import { changeStatus, isMount, isMoving } from './vehicle'

/** C2 */
export function attack(context: RuleContext, command: Attack): void {
  const { chase } = context
  const { attacker, target, weapon } = command
  const shot = shotOf(chase, command)
  const die = context.dice.roll({
    for: 'attack',
    by: attacker,
    count: 1,
    sides: 20,
    reading: (face) => {
      const strike = strikeOf(shot, face)
      return strike === 'miss' || face < CRASHING_DIE ? strike : `high ${strike}`
    },
    question: () => attackQuestion(chase, command),
  })
  fire(chase, command)
  const strike = strikeOf(shot, die)
  context.tell({ type: 'attack', attacker, target, weapon: weapon.name, die, shot, strike })
  if (strike === 'miss') return
  const struck = strike === 'mount' ? rideOf(chase, target) : subjectOf(chase, target)
  if (struck) context.nest(() => land(context, command, struck, die))
}

function fire(chase: Chase, { attacker, weapon, from }: Attack): void {
  countShot(chase, from)
  if (weapon.class !== 'melee') chase.gunfire = true
  const tank = weapon.class === 'cannon' ? rideOf(chase, attacker) : undefined
  if (tank) tank.cannonFiredIn = chase.round
}

function land(context: RuleContext, command: Attack, struck: Ride | Character, die: number): void {
  const cause: Cause = { kind: 'shot', weapon: command.weapon.name, other: command.attacker }
  if (!isVehicle(struck)) {
    hurtPeople(context, command, struck)
    return
  }
  const effect = command.effect === 'ask' ? askEffect(context, struck) : command.effect
  if (effect) hitSpot(context, { ...command, effect }, struck)
  else hitVehicle(context, struck, command.weapon.class, die, cause)
  hurtPeople(context, command, null)
}

/** The game master chooses once the spot is hit, and before anything has come of it. */
function askEffect(context: RuleContext, ride: Ride): Attack['effect'] {
  const asks = (what: string, title: string, stakes: string): boolean =>
    context.dice.accepts({
      for: what,
      by: ride.id,
      isCall: true,
      question: () => ({ title, topic: 'Chosen spot', rule: 'C2', stakes }),
    })
  const usual = `Yes: you say what it does. No:\u00a0it is a hit on ${ride.name} like any other.`
  if (!asks('spotEffect', 'The spot is hit. Does it do something special?', usual)) return undefined
  const stop = 'Yes: it stops without a crash. No:\u00a0the hit is only noted, and the rest is yours to tell.'
  return isMoving(ride) && asks('spotStops', `Does it stop ${ride.name}?`, stop) ? 'stop' : 'note'
}

/** The game master has said what a hit on the chosen spot does. */
function hitSpot(context: RuleContext, { effect, note = '' }: Attack, ride: Ride): void {
  context.tell({ type: 'spotHit', vehicle: ride.id, note })
  if (effect === 'stop' && isMoving(ride)) changeStatus(context, ride, 'stopped', 'shot')
}

/** One roll of damage serves the person who is hit and, for a cannon (C6), those in the blast. */
function hurtPeople(context: RuleContext, command: Attack, victim: Character | null): void {
  const { attacker, target, blast } = command
  const named = blast ? [...new Set(blast)].map((id) => personOf(context.chase, id)) : []
  const bystanders = named.filter(
    (person) => person !== victim && !isDead(person) && !isAboardTarget(context.chase, person.id, target),
  )
  if (!victim && bystanders.length === 0) return
  const damage = damageOf(context, command)
  if (victim) wound(context, victim, damage, command, 'shot')
  context.eachOf(bystanders, damage, (person) => {
    if (isDead(person)) return
    const saved = passes(context, { person, purpose: 'blast', bonus: person.ref, dc: BLAST_DC })
    context.nest(() => wound(context, person, saved ? damage / 2 : damage, command, 'blast'))
  })
  for (const person of victim ? [victim, ...bystanders] : bystanders) crashIfDriverDown(context, person, attacker)
}

function damageOf(context: RuleContext, { attacker, weapon }: Attack): number {
  const { rolled, total } = rollDamage(context, weapon, attacker, weapon.class === 'cannon' ? 'C6' : 'C2')
  context.tell({ type: 'weaponDamage', attacker, notation: weapon.damage, rolled, total })
  return total
}

/** C4: a rider who is hit alone rides on without their skill. */
function wound(context: RuleContext, person: Character, damage: number, by: Attack, kind: 'shot' | 'blast'): void {
  injure(context, person, damage, { kind, weapon: by.weapon.name, other: by.attacker })
  if (damage > 0) ignite(context, person, by.weapon)
  const ride = rideOf(context.chase, person.id)
  if (!ride || !isMount(ride) || person.lostSkill) return
  person.lostSkill = true
  if (person.hp > 0) context.nest(() => context.tell({ type: 'lostSkill', person: person.id }))
}
