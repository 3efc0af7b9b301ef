import type { OwnFields } from '../cells/field'
import type { Chase } from '../encounter/chase'
import type { Command, Happening } from '../encounter/context'
import type { System } from '../encounter/system'
import type { Library } from '../library/library'
import type { Rulebook } from '../rulebook/rulebook'
import type { SheetContent } from '../sheets/content'
import type { Upkeep } from './upkeep'

/** A rule system with all that it supplies away from the table. */
export interface RuleSet<C extends Chase = Chase, K extends Command = Command, E extends Happening = Happening>
  extends System<C, K, E> {
  /** Where the rules come from. */
  credit: string
  upkeep: Upkeep
  /** Which of its own fields the players can see. `props` are lists of things that they see unless marked secret. */
  inSight: {
    chase: string[]
    props: string[]
    vehicle: string[]
    person: string[]
  }
  /** The starter library, loaded when first wanted. */
  library(): Promise<Library>
  /** Its own fields as columns of a table, with the headers that people give them. */
  importFields(): Promise<OwnFields>
  /** The rules in words, with their switches. */
  rulebook(): Promise<Rulebook>
  /** What it puts on sheets and cards. */
  sheets(): Promise<SheetContent>
}
