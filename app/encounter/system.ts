import type * as z from 'zod'
import type { OpenAction } from './actions'
import type { Person, Vehicle, Weapon } from './cast'
import type { Chase } from './chase'
import type { CommonCommand } from './commands'
import type { Command, Happening, Logged, RuleContext } from './context'
import type { Forecast } from './forecast'
import type { Account, Line, Mark, Names } from './log'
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
  results: Results<C>
  /** `events` stop short when the command is waiting for a roll. */
  describe(command: K, events: readonly Logged<E>[], names: Names): Omit<Account, 'lines'>
  lines(event: E, names: Names): Line | Line[]
  marks(event: E, names: Names): Mark[]
  /** The fields that wear. A game master who sets one in a chase leaves a line in the service record. */
  wearing: readonly string[]
  forecast: Forecast<C['vehicles'][number], K, E>
  tactics: Tactics<C, K>
}
