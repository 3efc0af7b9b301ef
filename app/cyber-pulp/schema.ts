import * as z from 'zod'
import { diceNotation } from '../dice/notation'
import {
  characterFields,
  checkedHp,
  personFields,
  rideFields,
  SILHOUETTES,
  vehicleFields,
  weaponFields,
  weaponListOf,
} from '../encounter/cast'
import { chaseFields } from '../encounter/chase'
import { bonus, fault, flag, id, listOf, oneOf, whole } from '../input/fields'
import { CANNON_DAMAGE } from './rules/cannon'
import { CONDITIONS, conditionAt } from './rules/condition'
import { KIND_TRAITS, KINDS } from './rules/vehicle'
import { rulingsSchema } from './rulings'

export const TRAININGS = ['untrained', 'trained', 'professional'] as const
export const WEAPON_CLASSES = ['small-arms', 'melee', 'explosive', 'high-energy', 'cannon'] as const
/** Only a chase knows the last two. */
export const STATUSES = ['moving', 'stopped', 'crashed', 'hidden', 'escaped'] as const

const round = whole(1, 1_000_001).nullable().default(null)

export const weaponSchema = z
  .strictObject({
    ...weaponFields,
    damage: diceNotation.optional(),
    class: oneOf(WEAPON_CLASSES).default('small-arms'),
  })
  .transform((weapon, context) => {
    const damage = weapon.class === 'cannon' ? CANNON_DAMAGE : weapon.damage
    if (damage === undefined) fault(context, 'damage', 'is missing')
    return { ...weapon, damage: damage ?? '' }
  })

const weapons = weaponListOf(weaponSchema)

const personRecord = z.strictObject({
  ...personFields,
  driverSkill: bonus,
  training: oneOf(TRAININGS).default('untrained'),
  detection: bonus,
  fort: bonus,
  ref: bonus,
  dexBonus: bonus,
  wisBonus: bonus,
  intBonus: bonus,
  xp: whole(0, 1_000_000).default(0),
  helmet: flag,
  horsemanship: flag,
  cannonTraining: flag,
  condition: oneOf(CONDITIONS).default('ok'),
  weapons,
})

export const personSchema = personRecord.transform(completedPerson)

const characterSchema = personRecord
  .extend({
    ...characterFields,
    /** The round at whose end a stun wears off; null for one that outlasts the chase. */
    stunnedUntil: round,
    /** C4: hit in the saddle, and without Driving or Horsemanship since. */
    lostSkill: flag,
  })
  .transform(completedPerson)

const vehicleRecord = z.strictObject({
  ...vehicleFields,
  kind: oneOf(KINDS).default('car'),
  silhouette: oneOf(SILHOUETTES).optional(),
  status: oneOf(['moving', 'stopped', 'crashed']).default('moving'),
  weapons,
})

export const vehicleSchema = vehicleRecord.transform(completedVehicle)

const rideSchema = vehicleRecord
  .extend({
    ...rideFields,
    status: oneOf(STATUSES).default('moving'),
    /** The last round in which it tried to evade. */
    evadedIn: round,
    /** The pursuing vehicles that have looked for it in vain since it hid. */
    missedBy: listOf(id).default([]),
    cannonFiredIn: round,
  })
  .transform(completedVehicle)

export const chaseSchema = z.strictObject({
  rules: z.literal('cyber-pulp'),
  rulings: rulingsSchema,
  ...chaseFields(rideSchema, characterSchema),
  /** Whether a shot has been fired this round. */
  gunfire: flag,
  blockSpent: flag,
})

export type Weapon = z.output<typeof weaponSchema>
export type WeaponClass = Weapon['class']
/** As the campaign keeps them. */
export type Person = z.output<typeof personSchema>
/** A person in a chase. */
export type Character = z.output<typeof characterSchema>
/** As the garage keeps it. */
export type Vehicle = z.output<typeof vehicleSchema>
/** A vehicle or mount in a chase. */
export type Ride = z.output<typeof rideSchema>
export type Status = Ride['status']
export type Chase = z.output<typeof chaseSchema>

function completedPerson<T extends z.output<typeof personRecord>>(
  person: T,
  context: z.core.ParsePayload,
): T & { name: string; hp: number } {
  const hp = checkedHp(person, context)
  refuseCannon(person.weapons, context)
  return { ...person, name: person.name ?? person.id, hp, condition: conditionAt(hp, person.condition) }
}

function completedVehicle<T extends Omit<z.output<typeof vehicleRecord>, 'status'>>(
  vehicle: T,
  context: z.core.ParsePayload,
): T & { name: string; silhouette: (typeof SILHOUETTES)[number] } {
  if (vehicle.kind !== 'tank') refuseCannon(vehicle.weapons, context)
  const silhouette = vehicle.silhouette ?? KIND_TRAITS[vehicle.kind].silhouette
  return { ...vehicle, name: vehicle.name ?? vehicle.id, silhouette }
}

function refuseCannon(carried: readonly Weapon[], context: z.core.ParsePayload): void {
  if (carried.some((weapon) => weapon.class === 'cannon')) {
    fault(context, 'weapons', 'cannot include a cannon, which only a tank can mount')
  }
}
