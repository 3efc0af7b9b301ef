import * as z from 'zod'
import { AnsweredDice, Unanswered } from '../dice/answers'
import type { Thrower } from '../dice/seeded'
import { Refusal } from '../input/refusal'
import { withChanges } from './changes'
import type { Chase } from './chase'
import { type Pause, pauseSchema, promptOf, typedSchema, withoutLastReply, withReply } from './pause'
import { isAsked, type Rollers, rollersSchema } from './rollers'
import { commandSchema, parseCommand, type Step, stepSchema, takeStep } from './step'
import type { System } from './system'
import { ordersSchema } from './tactics'
import { turnOrder } from './turn-order'

/** An encounter from its first step on, as it is stored. */
export interface Play {
  opening: Chase
  steps: Step[]
  /** How many steps are in force. Those after it can be redone. */
  cursor: number
  pause: Pause | null
  rollers: Rollers
}

/** A play with the state at its cursor, which is kept up so that an action costs the same at any length. */
export interface Game {
  play: Play
  chase: Chase
}

export function playSchema(system: System): z.ZodType<Play> {
  return z
    .strictObject({
      opening: system.schemas.chase,
      steps: z.array(stepSchema),
      cursor: z.int().min(0),
      pause: pauseSchema.nullable(),
      rollers: rollersSchema,
    })
    .refine(({ cursor, steps }) => cursor <= steps.length, { path: ['cursor'], error: 'is past the last step' })
}

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('attempt'), command: commandSchema }),
  /** Plays by tactics: one row of the turn order, or everyone up to the next player's turn. */
  z.strictObject({ type: z.literal('playOn'), until: z.enum(['turn', 'player']), orders: ordersSchema.optional() }),
  z.strictObject({ type: z.literal('reply'), reply: z.array(z.union([z.number(), z.boolean(), z.null()])) }),
  /** Asks the last question again, even if its answer finished the step. */
  z.strictObject({ type: z.literal('takeBack') }),
  /** `asked` counts the answers before the prompt, so that typing which arrives late cannot land in the next one. */
  z.strictObject({ type: z.literal('keepTyped'), asked: z.int(), typed: typedSchema }),
  z.strictObject({ type: z.literal('abandon') }),
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('redo') }),
  z.strictObject({ type: z.literal('setRollers'), rollers: rollersSchema }),
])

/** All that can be done to a game at the table. */
export type Action = z.output<typeof actionSchema>

type ActionTo<Type extends Action['type']> = Extract<Action, { type: Type }>

export function newGame(opening: Chase, rollers: Rollers = rollersSchema.parse({})): Game {
  return { play: { opening, steps: [], cursor: 0, pause: null, rollers }, chase: opening }
}

export function resumeGame(play: Play): Game {
  return seek({ play: { ...play, cursor: 0 }, chase: play.opening }, play.cursor)
}

export function stepsInForce({ steps, cursor }: Pick<Play, 'steps' | 'cursor'>): Step[] {
  return steps.slice(0, cursor)
}

/** The opening, and then the state after each step in force. */
export function statesOf(play: Play): Chase[] {
  let state = play.opening
  const states = [state]
  for (const { changes } of stepsInForce(play)) {
    state = withChanges(state, changes, 'now')
    states.push(state)
  }
  return states
}

/** Moves the cursor by applying stored changes, so that a later fix to a rule cannot rewrite a past game. */
export function seek({ play, chase }: Game, cursor: number): Game {
  let state = chase
  for (const step of play.steps.slice(play.cursor, cursor)) state = withChanges(state, step.changes, 'now')
  for (const step of play.steps.slice(cursor, play.cursor).reverse()) state = withChanges(state, step.changes, 'was')
  return { play: { ...play, cursor }, chase: state }
}

/** The game after the action. `game` is left as it is, also by a refusal. */
export function act(system: System, game: Game, action: Action, thrower: Thrower): Game {
  const { cursor, steps, pause } = game.play
  switch (action.type) {
    case 'attempt':
    case 'playOn':
      if (pause) throw new Refusal('A roll is waiting: answer it or abandon the action first.')
      if (action.type === 'playOn') return playOn(system, game, action, thrower)
      return attempt(system, game, action.command, thrower)
    case 'reply':
      if (!pause) throw new Refusal('No roll is waiting.')
      return proceed(
        system,
        game,
        withReply(pause, promptOf(system, game.chase, pause), action.reply, thrower),
        thrower,
      )
    case 'takeBack': {
      const last = pause ?? steps[cursor - 1]
      const earlier = last && withoutLastReply(last)
      if (!earlier) throw new Refusal('There is no answer to take back.')
      return withPause(pause ? game : seek(game, cursor - 1), earlier)
    }
    case 'keepTyped':
      return pause?.answers.length === action.asked ? withPause(game, { ...pause, typed: action.typed }) : game
    case 'abandon':
      return withPause(game, null)
    case 'undo':
      if (pause) return withPause(game, null)
      if (cursor === 0) throw new Refusal('There is nothing to undo.')
      return seek(game, startOfAction(game.play))
    case 'redo':
      if (cursor === steps.length) throw new Refusal('There is nothing to redo.')
      return seek(withPause(game, null), endOfAction(game.play))
    case 'setRollers':
      return { ...game, play: { ...game.play, rollers: action.rollers } }
  }
}

/** Where the cursor stood before the last action, which may have played several steps. */
export function startOfAction({ steps, cursor }: Pick<Play, 'steps' | 'cursor'>): number {
  return Math.max(
    0,
    steps.findLastIndex((step, index) => index < cursor && !step.joined),
  )
}

function endOfAction({ steps, cursor }: Play): number {
  const next = steps.findIndex((step, index) => index > cursor && !step.joined)
  return next < 0 ? steps.length : next
}

/**
 * Whoever is up plays first, even a player. It stops for a real die, a cue and the ending, and after a whole round in
 * which no player had a turn. The end of a round and the next initiative count as one turn.
 */
function playOn(system: System, from: Game, { until, orders }: ActionTo<'playOn'>, thrower: Thrower): Game {
  const first = turnOrder(system, from.chase, orders)
  let game = attempt(system, from, first.usual.command, thrower)
  while (!game.play.pause && game.chase.outcome === from.chase.outcome && game.chase.round < from.chase.round + 2) {
    const { up, usual } = turnOrder(system, game.chase, orders)
    const isSameTurn = up && up.key === first.up?.key && game.chase.round === from.chase.round
    const opensRound = !first.up && usual.command.do === 'rollInitiative'
    if (usual.command.do === 'cue' || (!isSameTurn && !opensRound && (until === 'turn' || up?.player))) break
    game = attempt(system, game, usual.command, thrower, true)
  }
  return game
}

function attempt(system: System, game: Game, command: unknown, thrower: Thrower, joined: boolean = false): Game {
  return proceed(system, game, { command: parseCommand(system, command), answers: [], replies: [] }, thrower, joined)
}

/** Puts a step at the cursor, in place of any that were undone. */
function withStep({ play, chase }: Game, step: Step): Game {
  const steps = [...stepsInForce(play), step]
  return seek({ play: { ...play, steps, pause: null }, chase }, steps.length)
}

function proceed(
  system: System,
  game: Game,
  { command, answers, replies }: Pause,
  thrower: Thrower,
  joined: boolean = false,
): Game {
  const { chase, play } = game
  const dice = new AnsweredDice(answers, {
    roll: (roll) => (isAsked(play.rollers, chase, roll) ? undefined : thrower(roll.count, roll.sides)),
    accepts: () => undefined,
  })
  try {
    return withStep(game, { ...takeStep(system, chase, command, dice), replies, ...(joined && { joined }) })
  } catch (error) {
    if (error instanceof Unanswered) return withPause(game, { command, answers: dice.answers, replies })
    throw error
  }
}

function withPause(game: Game, pause: Pause | null): Game {
  return { ...game, play: { ...game.play, pause } }
}
