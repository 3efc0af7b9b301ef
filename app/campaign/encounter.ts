import * as z from 'zod'
import type { Subject } from '../encounter/cast'
import { type Chase, findById, subjectsOf } from '../encounter/chase'
import { type Game, newGame, type Play, playSchema, resumeGame } from '../encounter/play'
import { id, name, notes } from '../input/fields'
import { parse } from '../input/parse'
import { Refusal } from '../input/refusal'
import type { RuleSet } from '../rule-set/rule-set'
import { type SystemId, systemOf } from '../systems'
import { type Campaign, timestamp } from './campaign'
import { FORMAT, formatOf, formatSchema } from './format'
import { type Plan, planSchema, resolvePlan } from './planning/plan'
import { isStillWaiting, upgradeEncounter } from './upgrade'

/** All of encounters/ID.json. Whether it is closed or deleted is for campaign.json to say. */
export interface Encounter {
  format: typeof FORMAT
  /** Changes whenever the steps in force do. Closing the encounter notes it in campaign.json. */
  revision: string
  name: string
  notes: string
  createdAt: string
  plan: Plan
  /** The extras and copies among those that the play opened with. */
  guests: string[]
  /** Null until the first step. */
  play: Play | null
  /** What had to be given up when the file was read. It stands until the next action at the table. */
  notice?: string
}

function encounterSchema(system: RuleSet): z.ZodType<Encounter> {
  return z.strictObject({
    format: formatSchema,
    revision: z.string().default(''),
    name,
    notes,
    createdAt: timestamp,
    plan: planSchema,
    guests: z.array(id).default([]),
    play: playSchema(system).nullable(),
    notice: z.string().optional(),
  })
}

const schemas = new Map<SystemId, z.ZodType<Encounter>>()

export function parseEncounter(rules: SystemId, input: unknown): Encounter {
  const system = systemOf(rules)
  const schema = schemas.get(rules) ?? encounterSchema(system)
  schemas.set(rules, schema)
  const called = z.object({ name }).safeParse(input).data?.name
  const title = called && `encounter “${called}”`
  try {
    const encounter = parse(schema, formatOf(input) < FORMAT ? upgradeEncounter(system, input, title) : input, title)
    if (encounter.play) subjectsOf(resumeGame({ ...encounter.play, cursor: encounter.play.steps.length }).chase)
    return withoutStaleRoll(system, encounter)
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw new Refusal(`The steps of “${called}” do not fit the cast that it opens with.`)
  }
}

/** A waiting roll is run again from the top, and the rules may have changed since it was asked for. */
function withoutStaleRoll(system: RuleSet, encounter: Encounter): Encounter {
  const { play, name } = encounter
  if (!play?.pause || isStillWaiting(system, resumeGame(play).chase, play.pause)) return encounter
  const notice = `The roll that was waiting in “${name}” does not fit this version’s rules, so that action was dropped. Take it again; the rest of the chase is as you left it.`
  const rest = play.steps.length > 0 ? { play: { ...play, pause: null } } : { play: null, guests: [] }
  return { ...encounter, ...rest, notice }
}

/** What can be edited away from the table. */
export type Preparation = Pick<Encounter, 'name' | 'notes' | 'plan'>

export const preparationSchema = z.strictObject({
  name: name.optional(),
  notes: notes.unwrap().optional(),
  plan: planSchema.optional(),
})

/** An encounter that is neither closed nor deleted, as lists show it. */
export interface OpenEncounter extends Preparation {
  id: string
  createdAt: string
  notice?: string
  /** Null while it is only prepared. */
  running: {
    round: number
    /** How many steps are in force. */
    steps: number
    /** Whether a roll is waiting. */
    isRollWaiting: boolean
    /** The names of its vehicles. */
    vehicles: string[]
    /** The ids of the garage records that it has taken. */
    holds: string[]
  } | null
}

/** The running encounter in which a record's condition is being played out. */
export function holderOf(encounters: readonly OpenEncounter[], recordId: string): OpenEncounter | undefined {
  return encounters.find(({ running }) => running?.holds.includes(recordId))
}

/** A whole campaign, outside any folder. */
export interface Contents {
  campaign: Campaign
  encounters: Map<string, Encounter>
}

export function newEncounter(preparation: Preparation, now: string): Encounter {
  const { name, notes, plan } = preparation
  return { format: FORMAT, revision: '', name, notes, createdAt: now, plan, guests: [], play: null }
}

export function isOpen({ closed, deletedEncounters }: Campaign, encounterId: string): boolean {
  return !findById(closed, encounterId) && !findById(deletedEncounters, encounterId)
}

/** The game that a prepared encounter would start as today. */
export function firstGame(campaign: Campaign, { plan }: Encounter): Game {
  return newGame(resolvePlan(campaign, plan).opening, plan.rollers)
}

/** The encounter with this play of it. One with nothing done and nothing to redo is only prepared. */
export function withPlay(campaign: Campaign, { notice: _, ...encounter }: Encounter, play: Play): Encounter {
  if (play.steps.length === 0 && !play.pause) {
    return { ...encounter, plan: { ...encounter.plan, rollers: play.rollers }, guests: [], play: null }
  }
  const { guests } = encounter.play ? encounter : resolvePlan(campaign, encounter.plan)
  return { ...encounter, guests, play }
}

/** Those in the chase who stand for the garage record with their id, if there is one. */
export function takenBy({ guests }: Encounter, chase: Chase): Subject[] {
  const notTaken = new Set(guests)
  return subjectsOf(chase).filter((subject) => !notTaken.has(subject.id))
}

/** `game` is the encounter's play with the state at its cursor. */
export function listingOf(encounterId: string, encounter: Encounter, game: Game | null): OpenEncounter {
  const { name, notes, plan, createdAt, notice } = encounter
  const running = game && {
    round: game.chase.round,
    steps: game.play.cursor,
    isRollWaiting: game.play.pause !== null,
    vehicles: game.chase.vehicles.map((vehicle) => vehicle.name),
    holds: takenBy(encounter, game.chase).map((subject) => subject.id),
  }
  return { id: encounterId, name, notes, plan, createdAt, running, ...(notice && { notice }) }
}
