import type { Person, Vehicle } from '../encounter/cast'
import type { Chase } from '../encounter/chase'
import type { Shape } from '../text/shapes'
import type { Block } from './layout/blocks'
import type { Text } from './layout/text'
import type { RecapContent } from './story'

/** A vehicle as a sheet or card shows it. */
export interface Entry<V extends Vehicle = Vehicle, P extends Person = Person, R = Chase['rulings']> {
  vehicle: V
  /** Everyone aboard, the driver first. */
  people: P[]
  rulings: R
  /** A form to fill in: the vehicle only gives it its shape. */
  blank: boolean
}

/** A figure under its name. */
export interface Vital {
  name: string
  value: string
}

export interface RuleCard {
  /** "O3", or for two rules "R3 R4". */
  rule: string
  title: string
  body: Block
  /** Whether the rule is Motorpool's own, and not the source's. */
  isOwn?: boolean
}

/** A rule system's part of a road book. */
export interface RoadBook {
  vitals: Vital[]
  /** The route, what each driver needs, and the cast. */
  body: Block
  /** What is written in the grid of rounds. */
  rounds: string
  start(vehicleId: string): string
  /** The rules that are needed most, in a line or two. */
  reminder: Text
  /** Counters besides those of the vehicles. */
  tokens: { name: string; shapes: Shape[] }[]
}

/** What a rule system puts on paper. The pages around it are the same for every system. */
export interface SheetContent<
  V extends Vehicle = Vehicle,
  P extends Person = Person,
  R = Chase['rulings'],
  C extends Chase = Chase,
> {
  /** Tells its cards from another system's: an outline of 22 by 20 points as relative path steps, and a line. */
  emblem: { start: [number, number]; outline: string; underline: Block }
  /** What a blank sheet is drawn for. */
  blankVehicle: V
  mendedVehicle(vehicle: V): V
  healedPerson(person: P): P
  /** "22 of 48 hp, 1 blown tire" */
  vehicleState(vehicle: V): string
  personState(person: P): string
  /** The rulings that matter most at the table, in a sentence. */
  rulingsInBrief(rulings: R): string
  vitals(entry: Entry<V, P, R>): Vital[]
  /** The record sheet from under its masthead to its crew. */
  recordSheet(entry: Entry<V, P, R>): Block
  weapons(entry: Entry<V, P, R>): Block
  halfSheet(entry: Entry<V, P, R>): Block
  vehicleCard(entry: Entry<V, P, R>): Block
  personCard(person: P, ride: Entry<V, P, R> | undefined, rulings: R): Block
  /** They cover every rule, and also make up the game master's screen. */
  ruleCards(rulings: R): RuleCard[]
  roadBook(chase: C): RoadBook
  recap: RecapContent<C>
}
