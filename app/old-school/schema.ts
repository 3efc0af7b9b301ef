import * as z from 'zod'
import { diceNotation } from '../dice/notation'
import {
  characterFields,
  checkedHp,
  personFields,
  rideFields,
  SIDES,
  vehicleFields,
  weaponFields,
  weaponListOf,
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
const OBSTACLE_KINDS = ['solid', 'corner', 'slick', 'spikes', 'jump'] as const
/** The hazards that a vehicle can drop. */
export const DROPPED = ['slick', 'spikes'] as const
const HEADINGS = ['ahead', 'back'] as const
export const MOST_DROPS = 20
/** Of stretches, and of forks. */
const MOST_SECTIONS = 200

const rating = oneOf(RATINGS).default('none')
const position = whole(-LIMITS.feet, LIMITS.feet)
/** A fork's id. Null is the main road. */
const onFork = id.nullable().default(null)
const surfaceFields = { road: bonus, terrain: oneOf(TERRAINS).default('even') }

/** A pushed vehicle may go a little over the limit on top speeds. */
export const speedSchema = whole(0, LIMITS.speed + PUSH_MPH)

export const weaponSchema = z
  .strictObject({
    ...weaponFields,
    damage: diceNotation.optional(),
    rating,
    armorPiercing: flag,
    blunt: flag,
    /** R9: it lays this hazard, and is not fired, so it needs no damage. */
    drops: oneOf(DROPPED).nullable().default(null),
  })
  .transform((weapon, context) => {
    if (weapon.damage === undefined && !weapon.drops) fault(context, 'damage', 'is missing')
    return { ...weapon, damage: weapon.damage ?? '0' }
  })

const personRecord = z.strictObject({
  ...personFields,
  dex: whole(0, 100).default(10),
  deathSave: whole(0, 100).default(12),
  driveBonus: bonus,
  condition: oneOf(CONDITIONS).default('ok'),
  weapons: weaponListOf(weaponSchema),
})

export const personSchema = personRecord.transform(completedPerson)

const characterSchema = personRecord
  .extend({
    ...characterFields,
    /** The vehicle that seats them, noted here too because the odds follow each person apart. Null is on foot. */
    vehicle: id.nullable().default(null),
    /** R8: on the roof or a running board. */
    outside: flag,
  })
  .transform(completedPerson)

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
  flying: flag,
  motorDamaged: flag,
  overturned: flag,
  speed: speedSchema.default(0),
  position: position.default(0),
  weapons: weaponListOf(weaponSchema),
})

export const vehicleSchema = vehicleRecord.transform(completed)

const carSchema = vehicleRecord
  .extend({
    ...rideFields,
    heading: oneOf(HEADINGS).default('ahead'),
    fork: onFork,
    /** The road on which it began the round. */
    startFork: id.nullable().optional(),
    /** Where it finished in a race. */
    place: whole(1, LIMITS.rows).nullable().default(null),
    /** The side that it had before it was first taken. */
    takenFrom: oneOf(SIDES).nullable().default(null),
    /** What it has dropped this round. */
    dropping: listOf(z.strictObject({ kind: oneOf(DROPPED), modifier: bonus }), MOST_DROPS).default([]),
    /** Where it began the round. Gaps and ranges are measured between these. */
    start: position.optional(),
    /** Where its move counts from: its start, unless it has rammed something. */
    origin: position.optional(),
    /** `resumed` is a move that was made, and counts again from the target of a ram; `lost` is one cut short, as by a stop or a spin. */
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
    startFork: car.startFork === undefined ? car.fork : car.startFork,
    origin: car.origin ?? car.position,
    onFlat: car.onFlat ?? car.blownTires > 0,
  }))

export const obstacleSchema = z
  .strictObject({
    id,
    name: name.optional(),
    kind: oneOf(OBSTACLE_KINDS).default('solid'),
    /** On a fork, in feet from the fork's start. */
    position,
    fork: onFork,
    /** A corner's: up to this there is no check. */
    safeSpeed: speedSchema.default(30),
    /** A jump's: under this a vehicle crashes. */
    minSpeed: speedSchema.default(50),
    armor: rating,
    modifier: bonus,
    /** Negative is oncoming. */
    speed: whole(-LIMITS.speed, LIMITS.speed).default(0),
    pedestrians: flag,
    secret: flag,
  })
  .transform((obstacle) => ({ ...obstacle, name: obstacle.name ?? obstacle.id }))

export const PLAIN_OBSTACLE = obstacleSchema.parse({ id: 'obstacle', position: 0 })

function endsAfterItBegins(context: z.core.ParsePayload<{ from: number; to: number }>): void {
  if (context.value.to <= context.value.from) fault(context, 'to', 'must be further on than “from”')
}

/** R3: a part of the main road, from `from` up to but not including `to`. */
export const stretchSchema = z
  .strictObject({ name: name.default('Stretch'), from: position, to: position, ...surfaceFields })
  .check(endsAfterItBegins)

/** R4: a side road that leaves the main road at `from` and joins it at `to`, after `length` feet of its own. */
export const forkSchema = z
  .strictObject({
    id,
    name: name.optional(),
    from: position,
    to: position,
    length: whole(1, LIMITS.feet),
    ...surfaceFields,
  })
  .check(endsAfterItBegins)
  .transform((fork) => ({ ...fork, name: fork.name ?? fork.id }))

export const chaseSchema = z.strictObject({
  rules: z.literal('old-school'),
  rulings: rulingsSchema,
  ...chaseFields(carSchema, characterSchema),
  obstacles: listOf(obstacleSchema).prefault([]),
  stretches: listOf(stretchSchema, MOST_SECTIONS).prefault([]),
  forks: listOf(forkSchema, MOST_SECTIONS).prefault([]),
  ...surfaceFields,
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
export type Stretch = z.output<typeof stretchSchema>
export type Fork = z.output<typeof forkSchema>
/** What the ground does to Drive checks and to attacks. */
export type Surface = Pick<Stretch, 'road' | 'terrain'>
export type Dropped = (typeof DROPPED)[number]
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
