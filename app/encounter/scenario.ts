import * as z from 'zod'
import { diceNotation } from '../dice/notation'
import { bonus, flag, id, listOf, name, notes, oneOf, text, whole } from '../input/fields'
import { LIMITS } from '../input/limits'
import { effectSchema } from './effects'

// What a game master prepares besides the cast and the ending: gangs, cues and complications.

/** Its members are the vehicles that name it in `gang`, with those of their side who ride in them. */
export const gangSchema = z
  .strictObject({
    id,
    name: name.optional(),
    /** One of the system's tactics. */
    order: name.default('usual'),
    /** The vehicle that it goes for. Null leaves that to each member. */
    target: id.nullable().default(null),
    /** It breaks off once so many of its vehicles are out. Null fights to the last. */
    morale: whole(1, LIMITS.vehicles).nullable().default(null),
    brokenOff: flag,
  })
  .transform((gang) => ({ ...gang, name: gang.name ?? gang.id }))

export type Gang = z.output<typeof gangSchema>

/** What passing or failing a stunt brings. */
const stakesSchema = z
  .strictObject({
    /** Whom it befalls: the vehicle of whoever tries, that person, or the stunt's target. */
    on: oneOf(['vehicle', 'person', 'target']).default('vehicle'),
    /** Feet gained, or lost if negative. */
    ground: whole(-5_000, 5_000).default(0),
    loseControl: flag,
    damage: diceNotation.nullable().default(null),
    effect: effectSchema.nullable().default(null),
  })
  .prefault({})

export type Stakes = z.output<typeof stakesSchema>

/** Each system says what it rolls for these. */
export const SKILLS = ['driving', 'agility', 'notice', 'grit'] as const
export type Skill = (typeof SKILLS)[number]

export const USUAL_DC = 12

/** A named check with stakes. A player's own stunt is one, and so is a complication. */
const stuntFields = {
  name,
  skill: oneOf(SKILLS).default('driving'),
  modifier: bonus,
  /** Null is the usual one. In rules without DCs, each point above that is −1. */
  dc: whole(-100, 100).nullable().default(null),
  success: stakesSchema,
  failure: stakesSchema,
}

export type Stunt = z.output<z.ZodObject<typeof stuntFields>>

export const complicationSchema = z.strictObject({
  ...stuntFields,
  /** A sentence to read aloud. */
  text: text(500).default(''),
  /** The driver does a passenger's work if there is none. */
  who: oneOf(['driver', 'passenger']).default('driver'),
})

export type Complication = z.output<typeof complicationSchema>

export const SURROUNDINGS = ['city', 'highway', 'wilds'] as const
export type Surroundings = (typeof SURROUNDINGS)[number]

export const complicationsSchema = listOf(complicationSchema, 100).refine((list) => list.length > 0, {
  error: 'must have at least one complication',
})

/** The complications of some surroundings, or a list to draw from. A list of one is played without a draw. */
const drawSchema = z.union([oneOf(SURROUNDINGS), complicationsSchema], {
  error: 'must be city, highway, wilds or a list of complications',
})

const triggerSchema = z.union(
  [
    z.strictObject({ round: whole(1, 1_000_000) }),
    /** The players' vehicle has reached this position. */
    z.strictObject({ place: whole(-LIMITS.feet, LIMITS.feet) }),
    /** This vehicle is out of the chase. */
    z.strictObject({ out: id }),
  ],
  { error: 'must give a round, a place, or the vehicle that is out' },
)

export const cueSchema = z.strictObject({
  id,
  when: triggerSchema,
  /** To read aloud. */
  text: notes,
  /** Vehicles of the cast that wait outside the chase until now. */
  arrive: listOf(id, LIMITS.vehicles).default([]),
  /** How many feet ahead of the players they arrive. Negative is behind. */
  gap: whole(-LIMITS.feet, LIMITS.feet).default(-200),
  /** Secret vehicles and obstacles. */
  reveal: listOf(id).default([]),
  complication: drawSchema.nullable().default(null),
  state: oneOf(['waiting', 'played', 'skipped']).default('waiting'),
  /** The last round in which the game master answered Later. */
  putOffIn: whole(0, 1_000_000).default(0),
})

export type Cue = z.output<typeof cueSchema>

export const MOST_CUES = 500

/** The commands that are the same in every rule system, and may need dice. */
export const scenarioSchemas = {
  /** It is the person's action for the round. */
  stunt: z.strictObject({ do: z.literal('stunt'), person: id, target: id.optional(), ...stuntFields }),
  cue: z.strictObject({ do: z.literal('cue'), cue: id, answer: oneOf(['go', 'later', 'skip']).default('go') }),
  /** Draws one, which comes up as a cue. Without `from`, it is a built-in one for the chase's surroundings. */
  complication: z.strictObject({ do: z.literal('complication'), from: drawSchema.optional() }),
}

export type ScenarioCommand = z.output<(typeof scenarioSchemas)[keyof typeof scenarioSchemas]>
export type ScenarioCommandTo<Name extends ScenarioCommand['do']> = Extract<ScenarioCommand, { do: Name }>

export function isScenarioCommand(command: { do: string }): command is ScenarioCommand {
  return Object.hasOwn(scenarioSchemas, command.do)
}
