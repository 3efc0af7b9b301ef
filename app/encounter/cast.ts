import * as z from 'zod'
import { diceNotation } from '../dice/notation'
import { bonus, fault, flag, id, listOf, name, notes, oneOf, text, whole } from '../input/fields'
import { LIMITS } from '../input/limits'
import { figure } from '../text/words'
import { effectSchema, MOST_EFFECTS } from './effects'

export const SIDES = ['quarry', 'pursuer'] as const
export type Side = (typeof SIDES)[number]

export const SILHOUETTES = [
  'sedan',
  'coupe',
  'hatchback',
  'pickup',
  'van',
  'jeep',
  'buggy',
  'truck',
  'semi',
  'bus',
  'motorcycle',
  'atv',
  'bicycle',
  'horse',
  'wagon',
  'armored-truck',
  'armored-car',
  'tank',
  'helicopter',
  'airplane',
  'boat',
] as const
export type Silhouette = (typeof SILHOUETTES)[number]

export const MOST_WEAPONS = 50

// The fields below are those that both rule systems have. Each system spreads them into its own schemas.

export const weaponFields = {
  /** Unique among its owner's weapons, and kept through a change of name or place. Empty until it has an owner. */
  id: text(2 * LIMITS.nameLength).default(''),
  name: name.default('Weapon'),
  damage: diceNotation,
  attackBonus: bonus,
  /** In feet. */
  range: whole(1, 1_000_000).nullable().default(null),
  /** A full load; null is unlimited. */
  shots: whole(1, 100_000).nullable().default(null),
  fired: whole(0, 100_000).default(0),
  /** The person who mans a mounted weapon. */
  gunner: id.nullable().default(null),
  /** R10: the damage of the fire that it sets. */
  burns: diceNotation.nullable().default(null),
}

/** An owner's weapons. One that lacks an id of its own takes its name, and a second of that name is "Pistol (2)". */
export function weaponListOf<W extends Weapon>(weapon: z.ZodType<W>): z.ZodType<W[]> {
  return listOf(weapon, MOST_WEAPONS).transform(withWeaponIds).prefault([])
}

function withWeaponIds<W extends Weapon>(weapons: W[]): W[] {
  const taken = new Set(['', ...weapons.map((weapon) => weapon.id)])
  if (taken.size > weapons.length) return weapons
  return weapons.map((weapon) => {
    if (weapon.id && weapons.find((other) => other.id === weapon.id) === weapon) return weapon
    let free = weapon.name
    for (let nth = 2; taken.has(free); nth++) free = `${weapon.name} (${nth})`
    taken.add(free)
    return { ...weapon, id: free }
  })
}

/** A file in the campaign's pictures folder, named by the SHA-256 of its bytes. */
export const pictureName = z.string().regex(/^[0-9a-f]{64}\.(?:jpg|png)$/, { error: 'must name a stored picture' })

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, { error: 'must be a colour such as #c0392b' })

const recordFields = {
  id,
  name: name.optional(),
  /** A few words under the name: "Plated sedan". */
  description: text(LIMITS.nameLength).default(''),
  notes,
  picture: pictureName.nullable().default(null),
  tags: listOf(name, 100).default([]),
  archived: flag,
  deletedAt: text(40).nullable().default(null),
}

export const personFields = {
  ...recordFields,
  /** A player's character. Play stops for their turns, and the forecast counts their wins. */
  player: flag,
  maxHp: whole(1, LIMITS.hp).default(10),
  hp: whole(-LIMITS.hp, LIMITS.hp).optional(),
  ac: whole(-100, 100).default(10),
  attackBonus: bonus,
}

export const vehicleFields = {
  ...recordFields,
  silhouette: oneOf(SILHOUETTES).default('sedan'),
  /** Its paint, in the close-up and on its counter. Null leaves it the colour of its side. */
  colour: colour.nullable().default(null),
  maxSpeed: whole(1, LIMITS.speed),
  /** The driver's included. */
  seats: whole(1, LIMITS.occupants).default(4),
  driver: id.nullable().default(null),
  passengers: listOf(id, LIMITS.occupants).default([]),
  side: oneOf(SIDES).default('pursuer'),
  /** Kept from the player window. */
  secret: flag,
}

/** What a vehicle has only in a chase. */
export const rideFields = { gang: id.nullable().default(null), effects: listOf(effectSchema, MOST_EFFECTS).default([]) }

/** What a person has only in a chase. A side that is not given is read with `sideOf`. */
export const characterFields = {
  ...rideFields,
  side: oneOf(SIDES).nullable().default(null),
  /** Whether they have taken their action this round. */
  acted: flag,
}

/** Hit points that are not given are the maximum. */
export function checkedHp({ hp, maxHp }: { hp?: number; maxHp: number }, context: z.core.ParsePayload): number {
  if (hp !== undefined && hp > maxHp) fault(context, 'hp', `cannot be more than the maximum of ${figure(maxHp)}`)
  return hp ?? maxHp
}

type Fields<T extends z.ZodRawShape> = z.output<z.ZodObject<T>>

export type Weapon = Fields<typeof weaponFields>
export type Person = Fields<typeof personFields> & { name: string; hp: number; condition: string; weapons: Weapon[] }
export type Vehicle = Fields<typeof vehicleFields> & { name: string; weapons: Weapon[] }

export type Character = Person & Fields<typeof characterFields>
export type Ride = Vehicle & Fields<typeof rideFields>

/** Whatever has a condition and a service record. */
export type Subject = Vehicle | Person

/** Where a step's weapon is carried, so that its shots are counted. */
export const holsterSchema = z.strictObject({ owner: id, slot: whole(0, MOST_WEAPONS - 1) })
export type Holster = z.output<typeof holsterSchema>

/** The systems have conditions of their own, but both have these two. */
export function isAble({ condition }: Pick<Person, 'condition'>): boolean {
  return condition === 'ok'
}

export function isDead({ condition }: Pick<Person, 'condition'>): boolean {
  return condition === 'dead'
}

/** The driver first. */
export function occupantIds(vehicle: Pick<Vehicle, 'driver' | 'passengers'>): string[] {
  return vehicle.driver === null ? vehicle.passengers : [vehicle.driver, ...vehicle.passengers]
}

export function isAboard(vehicle: Vehicle, personId: string): boolean {
  return vehicle.driver === personId || vehicle.passengers.includes(personId)
}

export function roleOf(vehicle: Vehicle, personId: string): string {
  if (personId === vehicle.driver) return 'Driver'
  return vehicle.weapons.some(({ gunner }) => gunner === personId) ? 'Gunner' : 'Passenger'
}

export function unseat(vehicle: Vehicle, personId: string): void {
  if (vehicle.driver === personId) vehicle.driver = null
  vehicle.passengers = vehicle.passengers.filter((passenger) => passenger !== personId)
}

/** Whoever had the wheel moves over into the seat that the new driver leaves. */
export function giveWheel(vehicle: Vehicle, personId: string): void {
  const former = vehicle.driver
  if (former === personId) return
  const seats = isAboard(vehicle, personId) ? vehicle.passengers : [...vehicle.passengers, personId]
  vehicle.passengers = seats.flatMap((passenger) => (passenger === personId ? (former ?? []) : passenger))
  vehicle.driver = personId
}

/** Null where the rule system gives this kind of record none. */
export function hitPointsOf(record: Subject): { hp: number; maxHp: number } | null {
  const { hp, maxHp }: { name: string; hp?: number; maxHp?: number } = record
  return hp === undefined || maxHp === undefined ? null : { hp, maxHp }
}
