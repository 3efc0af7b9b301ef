import type { ReactNode } from 'react'
import type { Person, Vehicle, Weapon } from '../../app/encounter/cast'
import type { Form, Values } from '../components'

export interface VehicleStatsProps<V, P, Rulings> {
  form: Form<V>
  /** Those aboard, the driver first if there is one. */
  people: P[]
  /** It is in a running chase, so its condition cannot be changed. */
  held?: boolean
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
  /** The fields of a condition that are typed in apart from the stats. */
  wearFields(record: V | P): string[]
  /** A few words beside a name: "Dex 14 · class +2". */
  personLine(person: P, ride?: V): string
  /** Its damage, and then its kind: ["3d6", "Rated light"]. */
  weaponLine(weapon: W): [string, string]
  /** What `user` adds to the die with this weapon. */
  attackBonus(user: P, weapon: W): number
  VehicleStats(props: VehicleStatsProps<V, P, Rulings>): ReactNode
  PersonStats(props: PersonStatsProps<V, P, Rulings>): ReactNode
  /** The fields besides name, damage, attack bonus, range, shots and gunner. `children` join their first row. */
  WeaponStats(props: { form: Form<W>; children: ReactNode }): ReactNode
}
