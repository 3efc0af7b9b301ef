import * as z from 'zod'
import type { Person, Vehicle, Weapon } from '../encounter/cast'
import { MARK_KINDS } from '../encounter/log'
import { fault, id, listOf, name, notes, oneOf, text } from '../input/fields'
import { LIMITS } from '../input/limits'
import { parse } from '../input/parse'
import type { RuleSet } from '../rule-set/rule-set'
import { SYSTEM_IDS, type SystemId, systemOf } from '../systems'
import { FORMAT, formatOf, formatSchema } from './format'
import { type PastImport, pastImportSchema } from './imports'
import { type Preset, presetSchema } from './presets'

/** It names a file, so it can hold nothing that a path gives a meaning to. */
export const encounterId = z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}$/, {
  error: 'must be small letters, digits and hyphens',
})

/** In the game's own calendar, so it is whatever the game master writes. */
export const gameDate = text(LIMITS.nameLength)

/** By the clock, as ISO 8601. */
export const timestamp = text(40)

export const ROLES = ['driver', 'gunner', 'passenger'] as const
export type Role = (typeof ROLES)[number]

export const crewSchema = z.strictObject({
  id,
  name,
  notes,
  members: listOf(z.strictObject({ person: id, role: oneOf(ROLES).default('passenger') }), LIMITS.occupants).default(
    [],
  ),
  deletedAt: timestamp.nullable().default(null),
})
export type Crew = z.output<typeof crewSchema>

/** A user's own addition to the starter library. It goes by its record's name. */
export type Template =
  | { id: string; kind: 'vehicle'; record: Vehicle }
  | { id: string; kind: 'person'; record: Person }
  | { id: string; kind: 'weapon'; record: Weapon }

export function templateSchema({ schemas }: RuleSet): z.ZodType<Template> {
  return z.discriminatedUnion('kind', [
    z.strictObject({ id, kind: z.literal('vehicle'), record: schemas.vehicle }),
    z.strictObject({ id, kind: z.literal('person'), record: schemas.person }),
    z.strictObject({ id, kind: z.literal('weapon'), record: schemas.weapon }),
  ])
}

export const valueSchema = z.union([z.number(), z.string(), z.boolean()])
const fieldChangeSchema = z.strictObject({
  field: z.string(),
  /** The id of the weapon that `field` names. Where it is absent, that name is its id too. */
  weapon: z.string().optional(),
  before: valueSchema,
  after: valueSchema,
})
export type FieldChange = z.output<typeof fieldChangeSchema>

export const MOST_MONEY = 1e12
const sum = z.number({ error: 'must be a number' })
const priceSchema = sum.min(0, { error: 'must be 0 or more' })
export const costSchema = priceSchema.nullable()

/** `prices` go by the keys of `priceList`. An empty `currency` leaves sums as bare figures. */
export const moneySchema = z.strictObject({
  currency: text(20).default(''),
  prices: z.record(z.string(), priceSchema).default({}),
})
export type Money = z.output<typeof moneySchema>

/** Money that a crew earned, or spent on something other than its vehicles and wounds. */
export const paymentSchema = z.strictObject({
  id,
  sequence: z.int(),
  date: gameDate,
  crew: id,
  amount: sum,
  note: notes,
})
export type Payment = z.output<typeof paymentSchema>

export const ENTRY_KINDS = [...MARK_KINDS, 'upgrade'] as const
export type EntryKind = (typeof ENTRY_KINDS)[number]

const repairSchema = z.strictObject({
  id,
  sequence: z.int(),
  date: gameDate,
  subject: id,
  kind: oneOf(ENTRY_KINDS),
  cause: z.string(),
  changes: z.array(fieldChangeSchema),
  note: notes,
  cost: costSchema.default(null),
  /** The crew whose purse the cost came out of. */
  paidBy: id.nullable().default(null),
})

/** Whatever changed a record's condition or figures between encounters, for better or worse. */
export type Repair = z.output<typeof repairSchema>

const seatSchema = z.strictObject({ person: id, vehicle: id, drives: z.boolean(), weapons: z.array(z.string()) })

const vacancySchema = z.strictObject({
  /** The deleted vehicle's or person's. */
  id,
  seats: z.array(seatSchema),
  crews: z.array(z.strictObject({ crew: id, role: oneOf(ROLES), place: z.int().min(0) })),
})

/** The seats and the places in crews that a deletion emptied, for when the record is brought back. */
export type Vacancy = z.output<typeof vacancySchema>

const carryOverSchema = z.strictObject({
  /** The record in the garage. */
  id,
  /** Its id in the chase, if it was not from the garage and was kept. */
  keptFrom: id.optional(),
  /** How many lines the chase adds to its service record. */
  marks: z.int(),
  /** From its condition before the encounter to what closing wrote. */
  changes: z.array(fieldChangeSchema),
  /** From its condition at the last step to what closing wrote. */
  amended: z.array(fieldChangeSchema),
})
/** What closing an encounter wrote to one record. */
export type CarryOver = z.output<typeof carryOverSchema>

const summarySchema = z.strictObject({
  id: encounterId,
  sequence: z.int(),
  name,
  date: gameDate,
  closedAt: timestamp,
  rounds: z.int(),
  /** How it ended, in a sentence. Null if it was broken off, or was closed in format 1. */
  result: z.string().nullable().default(null),
  /** The names of all the vehicles that took part. */
  vehicles: z.array(z.string()),
  outcomes: z.array(carryOverSchema),
  /** The revision of the encounter’s file that was closed, and how many steps were in force. */
  played: z.strictObject({ revision: z.string(), steps: z.int() }).optional(),
})

/** A closed encounter, as far as it is known without reading its file. */
export type Summary = z.output<typeof summarySchema>

const deletionSchema = z.strictObject({ id: encounterId, name, deletedAt: timestamp })
export type Deletion = z.output<typeof deletionSchema>

/** All of campaign.json. Deleted records stay in their lists, with `deletedAt` set. */
export interface Campaign {
  format: typeof FORMAT
  name: string
  rules: SystemId
  rulings: Record<string, unknown>
  date: string
  /** The last number given to a closing, a repair or a payment, which puts them in one order. */
  sequence: number
  vehicles: Vehicle[]
  people: Person[]
  crews: Crew[]
  templates: Template[]
  presets: Preset[]
  repairs: Repair[]
  closed: Summary[]
  deletedEncounters: Deletion[]
  imports: PastImport[]
  /** Null in a campaign that uses none. */
  money: Money | null
  payments: Payment[]
  vacancies: Vacancy[]
  /** The last closing of each encounter that has been reopened, for its next review to start from. */
  reopened: Summary[]
}

function campaignSchema(system: RuleSet, isLarge: boolean): z.ZodType<Campaign> {
  const list = <T>(item: z.ZodType<T>): z.ZodType<T[]> => z.array(item, { error: 'must be a list' })
  const longList = <T>(item: z.ZodType<T>): z.ZodType<T[]> => list(isLarge ? z.compile(item) : item)
  return z
    .strictObject({
      format: formatSchema,
      name,
      rules: oneOf(SYSTEM_IDS),
      rulings: system.schemas.rulings,
      date: gameDate.default(''),
      sequence: z.int().min(0).default(0),
      vehicles: longList(system.schemas.vehicle),
      people: longList(system.schemas.person),
      crews: list(crewSchema).default([]),
      templates: list(templateSchema(system)).default([]),
      presets: list(presetSchema).default([]),
      repairs: longList(repairSchema).default([]),
      closed: longList(summarySchema).default([]),
      deletedEncounters: list(deletionSchema).default([]),
      imports: list(pastImportSchema).default([]),
      money: moneySchema.nullable().default(null),
      payments: list(paymentSchema).default([]),
      vacancies: list(vacancySchema).default([]),
      reopened: list(summarySchema).default([]),
    })
    .check((context) => {
      const { vehicles, people, crews, repairs, closed, payments, sequence } = context.value
      if ([...repairs, ...closed, ...payments].some((entry) => entry.sequence > sequence)) {
        fault(context, 'sequence', 'is lower than that of a repair, a payment or a closed encounter')
      }
      const names = new Map<string, string>()
      for (const record of [...vehicles, ...people, ...crews]) {
        const other = names.get(record.id)
        if (other) fault(context, 'records', `“${other}” and “${record.name}” have the same id`)
        names.set(record.id, record.name)
      }
    })
}

const rulesSchema = z.object({ rules: oneOf(SYSTEM_IDS), vehicles: z.array(z.unknown()).catch([]) })

/** Compiled schemas check the same things in half the time, which repays the compiling from about this many vehicles. */
const LARGE_GARAGE = 200

export function parseCampaign(input: unknown): Campaign {
  const { rules, vehicles } = parse(rulesSchema, input)
  const campaign = parse(campaignSchema(systemOf(rules), vehicles.length >= LARGE_GARAGE), input)
  // Format 1 had costs but no currency. Whoever typed one uses money.
  const hadCosts = formatOf(input) === 1 && campaign.repairs.some(({ cost }) => cost !== null)
  return hadCosts ? { ...campaign, money: moneySchema.parse({}) } : campaign
}

export function newCampaign(campaignName: string, rules: SystemId): Campaign {
  return parseCampaign({ format: FORMAT, name: campaignName, rules, vehicles: [], people: [] })
}
