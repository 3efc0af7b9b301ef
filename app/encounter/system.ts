import type * as z from 'zod'
import type { Modifier } from '../dice/modifiers'
import type { Question } from '../dice/port'
import type { OpenAction } from './actions'
import type { Person, Vehicle, Weapon } from './cast'
import type { Chase, PersonIn, VehicleIn } from './chase'
import type { CommonCommand } from './commands'
import type { Command, Happening, Logged, RuleContext } from './context'
import type { Account, Line, Mark, Names } from './log'
import type { OddsWords } from './odds-words'
import type { RoundRules } from './round'
import type { Stunt } from './scenario'
import type { Tactics } from './tactics'

/** One row of the turn order. */
export interface Actor {
  /** A person's or a vehicle's, as the system has it. */
  id: string
  name: string
  /** "drives Magpie" */
  role: string
  /** The vehicle that the row belongs to. */
  vehicle: string | null
  initiative: number | null
  done: boolean
  /** Why they cannot act: "Unconscious". */
  out: string | null
  /** All who share the row, when it stands for a crowd. `id` is then the one who would act first. */
  crowd?: string[]
}

type Fields = Record<string, string | number | boolean | null>

/** What `motorpool play --json` prints of each vehicle and person. */
export interface Results<C extends Chase> {
  vehicle(vehicle: C['vehicles'][number]): Fields
  person(person: C['people'][number]): Fields
}

/** A stunt's d20 before it is rolled. */
export interface StuntCheck extends Pick<Question, 'topic' | 'working'> {
  modifiers: Modifier[]
  /** "13+" */
  needs: string
  /** How far the die beats what it needs; below 0, how far it misses. */
  margin(die: number): number
}

/** What the shared rules need of a system that has distances. */
export interface Distances<C extends Chase> {
  positionOf(vehicle: VehicleIn<C>): number
  /** Over the nearest pursuer that is still in the chase. Null if there is none. */
  leadOf(chase: C, vehicle: VehicleIn<C>): number | null
  /** Where it finished in a race. */
  placeOf(vehicle: VehicleIn<C>): number | null
  /** Puts a newcomer so many feet ahead of another vehicle, going the same way. */
  putBeside(chase: C, newcomer: VehicleIn<C>, other: VehicleIn<C>, gap: number): void
  /** The things on the road, which a cue may reveal. */
  propsOf(chase: C): { id: string; name: string; secret: boolean }[]
}

/** How stunts, cues and endings, which are shared, reach into a system's own rules. */
export interface ScenarioRules<C extends Chase = Chase, E extends Happening = Happening> extends RoundRules<C, E> {
  checkFor(chase: C, person: PersonIn<C>, stunt: Stunt): StuntCheck
  gainGround(context: RuleContext<C, E>, vehicle: VehicleIn<C>, feet: number): void
  /** "gains 100 ft" */
  groundInWords(feet: number): string
  /** As after a check that was missed by this much. */
  loseControl(context: RuleContext<C, E>, vehicle: VehicleIn<C>, miss: number): void
  /** Runs a rule that may do harm, and then whatever the system does after any action. */
  resolve(context: RuleContext<C, E>, rule: () => void): void
  distances: Distances<C> | null
}

/** All that play needs of a rule system. Members are methods so that any system can stand where a `System` is wanted. */
export interface System<C extends Chase = Chase, K extends Command = Command, E extends Happening = Happening> {
  id: string
  name: string
  schemas: {
    /** Records as the garage keeps them. Each also parses as a member of a chase. */
    vehicle: z.ZodType<Vehicle>
    person: z.ZodType<Person>
    weapon: z.ZodType<Weapon>
    rulings: z.ZodType<C['rulings']>
    chase: z.ZodType<C>
    /** By the name in `do`. */
    commands: Record<CommonCommand['do'], z.ZodType<K>> & Record<string, z.ZodType<K>>
  }
  /**
   * Makes a state that no rule produced consistent, or refuses it: an opening (`before` is null), or what one of the
   * game master's calls has made of `before`.
   */
  reconcile(chase: C, before: C | null): void
  /** Why the command is not allowed now. It may also throw the refusal of an unknown id. */
  refusal(chase: C, command: K): string | null
  /** What the game master should know before going ahead with an allowed command. */
  warnings(chase: C, command: K): string[]
  /** Carries out an allowed command and all that follows from it. */
  perform(context: RuleContext<C, E>, command: K): void
  /** Everyone, in the order of the round. */
  actors(chase: C): Actor[]
  /** Whether one who has a place in the order is there, and fit to take a turn. */
  canAct(chase: C, actorId: string): boolean
  /** What is open to an actor now. The board and the tactics both choose from this. */
  actions(chase: C, actorId: string): OpenAction<K>[]
  scenario: ScenarioRules<C, E>
  results: Results<C>
  /** `events` stop short when the command is waiting for a roll. */
  describe(command: K, events: readonly Logged<E>[], names: Names): Omit<Account, 'lines'>
  lines(event: E, names: Names): Line | Line[]
  marks(event: E, names: Names): Mark[]
  /** The fields that wear. A game master who sets one in a chase leaves a line in the service record. */
  wearing: readonly string[]
  oddsWords: OddsWords<C['vehicles'][number], K, E>
  tactics: Tactics<C, K>
}
