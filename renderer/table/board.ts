import type { ReactElement, ReactNode } from 'react'
import type { Offer, Roll } from '../../app/dice/port'
import type { Chase, PersonIn, VehicleIn } from '../../app/encounter/chase'
import type { Command } from '../../app/encounter/context'
import type { Actor } from '../../app/encounter/system'
import type { Suggestion } from '../../app/encounter/turn-order'

export interface SceneProps<C extends Chase = Chase, K extends Command = Command> {
  chase: C
  /** The vehicle whose turn it is. */
  focus?: string | null
  /** What is about to be done, or is waiting for a roll. */
  intent?: K | null
  waiting?: boolean
  /** Vehicles whose exact hit points must not be shown. */
  hiddenHp?: readonly string[]
  /** Drawn for the player window, to be read from across a room. */
  television?: boolean
  onPick?: (vehicleId: string) => void
  /** Takes a step from the picture, as when the game master drags a vehicle. */
  onCommand?: (command: Command) => void
}

export interface TurnProps<C extends Chase = Chase, K extends Command = Command> {
  /** While a roll is waiting, the state that the action has reached so far. */
  chase: C
  actor: Actor
  /** What the turn opens on. Null if there is nothing to do. */
  usual: Suggestion | null
  /** The command that is waiting for a roll, and the prompt, which takes the place of the turn's question. */
  waiting: { command: K; requests: (Roll | Offer)[]; prompt: ReactNode } | null
}

/** A rule system's part of the chase table. Members are methods so that any board can stand where a `Board` is wanted. */
export interface Board<C extends Chase = Chase, K extends Command = Command> {
  /** The conditions, for the header: "even ground". */
  conditions(chase: C): string
  /** The whole course, across the top of the table. */
  Route?(props: SceneProps<C, K>): ReactElement
  /** The vehicles close up, with a text equivalent. */
  Scene(props: SceneProps<C, K>): ReactElement
  /** How every vehicle stands: shown between turns and in a past chase. */
  Standings(props: { chase: C }): ReactElement
  /** One actor's turn: a `Question` that holds an `ActionCard`, and an `ActionBar`. */
  Turn(props: TurnProps<C, K>): ReactElement
  /** The game master's calls on a vehicle, on a person, and on the encounter itself. */
  VehicleCalls(props: { vehicle: VehicleIn<C> }): ReactElement
  PersonCalls(props: { person: PersonIn<C> }): ReactElement
  ChaseCalls(props: { chase: C }): ReactElement
}
