import { addModifier, type Modifier, totalOf } from '../../dice/modifiers'
import type { Question } from '../../dice/port'
import { isVehicle, personOf, rideOf, subjectOf } from '../../encounter/chase'
import { addEffects } from '../../encounter/effects'
import { figure, signed, term } from '../../text/words'
import type { Attack } from '../commands'
import type { Chase, Person, Weapon } from '../schema'
import { formatNeeds } from './check'
import { cannonSkillOf, vehicleAc } from './skill'
import { isMount, isMoving } from './vehicle'

/** The natural die between moving vehicles, and at a mount. */
export const MOVING_FLOOR = 12
export const MOUNT_FLOOR = 12
export const CALLED_SHOT_DC = 18
/** A natural 1 misses. */
const LEAST_FLOOR = 2

/** C2: all that an attack must reach. */
export interface Shot {
  toHit: Modifier[]
  ac: number
  /** The least total: the AC, or a Called Shot's DC under `calledShot: total`. */
  total: number
  /** The least natural die. */
  floor: number
  /** The least die that hits; over 20 if none can. */
  needs: number
  /** C4: the least die that hits the mount, when the shot is at its rider. */
  mountNeeds: number | null
}

export type Strike = 'miss' | 'hit' | 'mount'

export function attackModifiers(attacker: Person, weapon: Weapon, modifier: number = 0): Modifier[] {
  const modifiers: Modifier[] = []
  if (weapon.class === 'cannon') addModifier(modifiers, 'cannon skill', cannonSkillOf(attacker))
  else addModifier(modifiers, 'attack bonus', attacker.attackBonus)
  addModifier(modifiers, weapon.name, weapon.attackBonus)
  addModifier(modifiers, 'situation', modifier)
  return modifiers
}

export function shotOf(chase: Chase, { attacker, weapon, target, aim, modifier }: Attack): Shot {
  const subject = subjectOf(chase, target)
  const from = rideOf(chase, attacker)
  const at = isVehicle(subject) ? subject : rideOf(chase, target)
  const toHit = attackModifiers(personOf(chase, attacker), weapon, modifier)
  addEffects(toHit, personOf(chase, attacker))
  addEffects(toHit, from)
  const bonus = totalOf(toHit)

  const onTheMove = from && at && from !== at && isMoving(from) && isMoving(at)
  const plainFloor = Math.max(LEAST_FLOOR, onTheMove ? MOVING_FLOOR : 0, at && isMount(at) ? MOUNT_FLOOR : 0)
  const atOccupant = at !== undefined && at !== subject
  const calledDc = atOccupant || aim ? CALLED_SHOT_DC : Number.NEGATIVE_INFINITY
  const natural = chase.rulings.calledShot === 'natural'

  const ac = isVehicle(subject) ? vehicleAc(chase, subject) : subject.ac
  const total = natural ? ac : Math.max(ac, calledDc)
  const floor = natural ? Math.max(plainFloor, calledDc) : plainFloor
  const mountNeeds = atOccupant && isMount(at) ? Math.max(plainFloor, vehicleAc(chase, at) - bonus) : null
  return { toHit, ac, total, floor, needs: Math.max(floor, total - bonus), mountNeeds }
}

export function strikeOf({ needs, mountNeeds }: Shot, die: number): Strike {
  if (die >= needs) return 'hit'
  return mountNeeds !== null && die >= mountNeeds ? 'mount' : 'miss'
}

/** "AC 15, natural 12+" */
export function formatDemands({ ac, total, floor }: Shot): string {
  const called = total > ac ? `, Called Shot DC ${figure(total)}` : ''
  return `AC ${figure(ac)}${called}${floor > LEAST_FLOOR ? `, natural ${formatNeeds(floor)}` : ''}`
}

export function attackQuestion(chase: Chase, command: Attack): Question {
  const shot = shotOf(chase, command)
  const { toHit, ac, total, needs, mountNeeds } = shot
  const bonus = totalOf(toHit)
  const target = (command.aim ? 'the spot on ' : '') + subjectOf(chase, command.target).name
  const sum = `${figure(total)}${term(-bonus)} = ${figure(total - bonus)}`
  const mount = mountNeeds !== null && mountNeeds < needs ? ` A miss on ${formatNeeds(mountNeeds)} hits the mount.` : ''
  return {
    title: `${personOf(chase, command.attacker).name}, roll a d20 to hit ${target}`,
    topic: 'Attack',
    rule: 'C2',
    needs: formatNeeds(needs),
    modifiers: toHit,
    working: [
      `${total > ac ? 'DC' : 'AC'} ${figure(total)} at ${signed(bonus)}`,
      needs > total - bonus ? `${sum}, at least ${needs}` : sum,
    ],
    stakes: `Against ${formatDemands(shot)}.${mount}`,
  }
}
