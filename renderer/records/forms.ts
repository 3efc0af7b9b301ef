import type { ReactNode } from 'react'
import type { Person, Vehicle, Weapon } from '../../app/encounter/cast'
import type { Form, Values } from './useForm'

/** One thing that is wrong with a vehicle or a person. */
export interface Ailment {
  /** For a list: "Half or less". */
  label: string
  /** With what it means in play: "Half or less: checks −2". */
  detail?: string
  /** `harm` keeps it out of action. */
  tone: 'spin' | 'harm'
}

/** One line in the repair bay or the sick bay: "Change a tire", and the fields that it sets. */
export interface Job {
  label: string
  values: Values
}

/** What a rule system says about one kind of record. */
export interface Upkeep<R> {
  /** The worst first. */
  ailments(record: R): Ailment[]
  /** Null for a record that has no hit points. */
  hitPoints(record: R): { hp: number; maxHp: number; least: number } | null
  /** What can be put right, besides hit points. Between them they clear every ailment. */
  remedies(record: R): Job[]
  /** What can go wrong away from the table, besides losing hit points. */
  mishaps(record: R): Job[]
}

export interface VehicleStatsProps<V, P, Rulings> {
  form: Form<V>
  /** Those aboard, the driver first if there is one. */
  people: P[]
  rulings: Rulings
}

export interface PersonStatsProps<V, P, Rulings> {
  form: Form<P>
  ride: V | undefined
  rulings: Rulings
}

/** A rule system's part of the editors. Members are methods so that any system's can stand where `Forms` is wanted. */
export interface Forms<
  V extends Vehicle = Vehicle,
  P extends Person = Person,
  W extends Weapon = Weapon,
  Rulings = object,
> {
  /** The fields of a blank vehicle that its schema has no default for. */
  blankVehicle: Values
  vehicles: Upkeep<V>
  people: Upkeep<P>
  /** A few words beside a name: "Dex 14 · class +2". */
  personLine(person: P): string
  /** Its damage, and then its kind: ["3d6", "Rated light"]. */
  weaponLine(weapon: W): [string, string]
  /** What `user` adds to the die with this weapon. */
  attackBonus(user: P, weapon: W): number
  VehicleStats(props: VehicleStatsProps<V, P, Rulings>): ReactNode
  PersonStats(props: PersonStatsProps<V, P, Rulings>): ReactNode
  /** The fields besides name, damage, attack bonus, range, shots and gunner. */
  WeaponStats(props: { form: Form<W> }): ReactNode
}
