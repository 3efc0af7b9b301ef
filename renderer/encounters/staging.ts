import type { ReactNode } from 'react'
import type { Side } from '../../app/encounter/cast'
import type { Chase, VehicleIn } from '../../app/encounter/chase'
import type { Ending, GoalKind } from '../../app/encounter/ending'
import { type Option, optionsOf, type Values } from '../components'

/** A vehicle as the garage keeps it. */
type RecordIn<C extends Chase> = Omit<VehicleIn<C>, 'gang' | 'effects'>

export interface StartProps<C extends Chase> {
  vehicle: RecordIn<C>
  onChange(values: Values): unknown
}

export interface SettingProps<C extends Chase> {
  chase: C
  /** Takes fields of the chase. With `done`, a toast says so and offers Undo. */
  onChange(values: Partial<C>, done?: string): unknown
  /** Opens the whole of a cue for editing. */
  onCue?(cueId: string): void
}

/** A rule system's part of preparing and closing an encounter. Members are methods, as a `Board`'s are. */
export interface Staging<C extends Chase = Chase> {
  /** How a newcomer starts unless the game master says otherwise. `vehicle` is a garage record. */
  arrival(chase: C, vehicle: RecordIn<C>, side: Side): Values
  /** The fields for how a vehicle starts. */
  Start(props: StartProps<C>): ReactNode
  /** The field for where it starts, under rules that have distances. */
  Position?(props: StartProps<C> & { hideLabel?: boolean }): ReactNode
  /** One field for how every vehicle starts. It gives the values of each, by its id. */
  AllStart?(props: { chase: C; onChange(starts: [string, Values][]): unknown }): ReactNode
  /** The usual ending for a kind of goal, under rules that have several kinds. */
  endingFor?(chase: C, goal: GoalKind): Partial<Ending>
  /** The system's own parts of an encounter, such as the road. */
  Setting?(props: SettingProps<C>): ReactNode
  /** For each field of a condition that is a word, what a record can end with. */
  conditionWords: Record<string, readonly Option<string>[]>
}

/** A person's conditions, of which the first is having none. */
export function conditionOptions<T extends string>(conditions: readonly T[]): Option<T>[] {
  return optionsOf(conditions).map((option, place) => (place === 0 ? { ...option, label: 'Able' } : option))
}
