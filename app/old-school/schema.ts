import * as z from 'zod'
import {
  characterFields,
  checkedHp,
  personFields,
  rideFields,
  vehicleFields,
  weaponFields,
  weaponsOf,
} from '../encounter/cast'
import { chaseFields } from '../encounter/chase'
import { bonus, fault, flag, id, listOf, name, oneOf, whole } from '../input/fields'
import { LIMITS } from '../input/limits'
import { CONDITIONS, conditionAt } from './rules/condition'
import { PUSH_MPH } from './rules/speed'
import { RATINGS, rulingsSchema } from './rulings'

export const COVERS = ['enclosed', 'open', 'cycle'] as const
export const TIRES = ['car', 'heavy', 'none'] as const
export const TERRAINS = ['even', 'rough', 'very-rough'] as const

const rating = oneOf(RATINGS).default('none')
const position = whole(-LIMITS.feet, LIMITS.feet)

/** A pushed vehicle may go a little over the limit on top speeds. */
export const speedSchema = whole(0, LIMITS.speed + PUSH_MPH)

export const weaponSchema = z.strictObject({ ...weaponFields, rating, armorPiercing: flag, blunt: flag })

const personRecord = z.strictObject({
  ...personFields,
  dex: whole(0, 100).default(10),
  deathSave: whole(0, 100).default(12),
  driveBonus: bonus,
  condition: oneOf(CONDITIONS).default('ok'),
  weapons: weaponsOf(weaponSchema),
})

export const personSchema = personRecord.transform(completedPerson)

const characterSchema = personRecord.extend({ ...characterFields }).transform(completedPerson)

const vehicleRecord = z.strictObject({
  ...vehicleFields,
  maxHp: whole(1, LIMITS.hp),
  hp: whole(0, LIMITS.hp).optional(),
  ac: whole(-100, 100).default(10),
  armor: rating,
  cover: oneOf(COVERS).default('enclosed'),
  tires: oneOf(TIRES).default('car'),
  tireCount: whole(0, 100).default(4),
  blownTires: whole(0, 100).default(0),
  /** On the one tire that has been hit and has not blown yet. */
  tireDamage: whole(0, 3).default(0),
  seatBelts: flag,
  airbags: flag,
  motorDamaged: flag,
  overturned: flag,
  speed: speedSchema.default(0),
  position: position.default(0),
  weapons: weaponsOf(weaponSchema),
})

export const vehicleSchema = vehicleRecord.transform(completed)

const carSchema = vehicleRecord
  .extend({
    ...rideFields,
    /** Where it began the round. Gaps and ranges are measured between these. */
    start: position.optional(),
    /** Where its move counts from: its start, unless it has rammed something. */
    origin: position.optional(),
    /** `resumed` is a move that was made, and counts again from the target of a ram; `lost` is a stop or a spin. */
    move: oneOf(['ready', 'made', 'resumed', 'lost']).default('ready'),
    /** 1 is ahead, then clockwise in eighths. */
    facing: whole(1, 8).default(1),
    /** Whether it began the round with a blown tire. */
    onFlat: z.boolean().optional(),
    pushedMoves: whole(0, 4).default(0),
    pushedThisRound: flag,
    /** The ids of the obstacles that it has met. */
    met: listOf(id).default([]),
  })
  .transform((car, context) => ({
    ...completed(car, context),
    start: car.start ?? car.position,
    origin: car.origin ?? car.position,
    onFlat: car.onFlat ?? car.blownTires > 0,
  }))

export const obstacleSchema = z
  .strictObject({
    id,
    name: name.optional(),
    position,
    armor: rating,
    modifier: bonus,
    /** Negative is oncoming. */
    speed: whole(-LIMITS.speed, LIMITS.speed).default(0),
    pedestrians: flag,
    secret: flag,
  })
  .transform((obstacle) => ({ ...obstacle, name: obstacle.name ?? obstacle.id }))

export const chaseSchema = z.strictObject({
  rules: z.literal('old-school'),
  rulings: rulingsSchema,
  ...chaseFields(carSchema, characterSchema),
  obstacles: listOf(obstacleSchema).prefault([]),
  road: bonus,
  terrain: oneOf(TERRAINS).default('even'),
})

export type Weapon = z.output<typeof weaponSchema>
export type Person = z.output<typeof personSchema>
/** A person in a chase. */
export type Character = z.output<typeof characterSchema>
/** As the garage keeps it. */
export type Vehicle = z.output<typeof vehicleSchema>
/** A vehicle in a chase. */
export type Car = z.output<typeof carSchema>
export type Obstacle = z.output<typeof obstacleSchema>
export type Chase = z.output<typeof chaseSchema>

function completedPerson<T extends z.output<typeof personRecord>>(
  person: T,
  context: z.core.ParsePayload,
): T & { name: string; hp: number } {
  const hp = checkedHp(person, context)
  return { ...person, name: person.name ?? person.id, hp, condition: conditionAt(hp, person.condition) }
}

function completed<T extends z.output<typeof vehicleRecord>>(
  vehicle: T,
  context: z.core.ParsePayload,
): T & { name: string; hp: number } {
  const tires = vehicle.tires === 'none' ? 0 : vehicle.tireCount
  if (vehicle.blownTires > tires) fault(context, 'blownTires', `cannot be more than the ${tires} that it has`)
  return { ...vehicle, name: vehicle.name ?? vehicle.id, hp: checkedHp(vehicle, context) }
}
