import * as z from 'zod'
import { occupantIds, type Subject } from '../../encounter/cast'
import type { Chase } from '../../encounter/chase'
import { rollersSchema } from '../../encounter/rollers'
import { openChase } from '../../encounter/step'
import { flag, id, listOf, values } from '../../input/fields'
import { LIMITS } from '../../input/limits'
import { systemOf } from '../../systems'
import type { Campaign } from '../campaign'
import { byId, undeleted } from '../records'
import { scenarioAmong, settlePrize } from './scenario'

const memberFields = {
  /** A garage record's, unless this is an extra. It is also the id in the chase. */
  id,
  /** The whole record of one who is not in the garage. */
  extra: values.nullable().default(null),
  /** A copy is not written back, so the record may be in another encounter meanwhile. */
  copy: flag,
  /** What differs from the record in this encounter: `side`, `speed`, `position`, `secret`. */
  values: values.default({}),
}

const seatsSchema = z.strictObject({ driver: id.nullable(), passengers: listOf(id, LIMITS.occupants) })

const plannedVehicleSchema = z.strictObject({
  ...memberFields,
  /** Null keeps those whom the record seats. */
  seats: seatsSchema.nullable().default(null),
})
const plannedPersonSchema = z.strictObject(memberFields)

export const planSchema = z.strictObject({
  vehicles: listOf(plannedVehicleSchema, LIMITS.vehicles).default([]),
  /** Those in no seat are on foot. Someone seated need not be listed, and is then a copy if their vehicle is. */
  people: listOf(plannedPersonSchema).default([]),
  /** The system's own fields of a chase, such as obstacles and road. */
  setting: values.default({}),
  /** Null follows the campaign's. */
  rulings: values.nullable().default(null),
  rollers: rollersSchema,
  /** For a simulation, which checks them. */
  tactics: z.unknown().optional(),
})

/** An encounter before its first step. It holds ids, so it follows the garage until then. */
export type Plan = z.output<typeof planSchema>
export type PlannedVehicle = z.output<typeof plannedVehicleSchema>
export type PlannedPerson = z.output<typeof plannedPersonSchema>

export interface Resolved {
  opening: Chase
  /** The extras and copies: those whose damage is not written back. */
  guests: string[]
}

export type Garage = Pick<Campaign, 'rules' | 'rulings' | 'vehicles' | 'people'>

/** The chase that the plan opens with today. */
export function resolvePlan(campaign: Garage, plan: Plan): Resolved {
  const { vehicles, people, guests } = enlisted(campaign, plan)
  const { rules, rulings } = campaign
  const setting = { ...plan.setting, ...scenarioAmong(plan, vehicles) }
  const opening = openChase(systemOf(rules), { ...setting, rules, rulings: plan.rulings ?? rulings, vehicles, people })
  settlePrize(plan, opening)
  return { opening, guests }
}

/** The records that the plan names, and leaves out because they have been deleted. */
export function deletedFrom({ vehicles, people }: Pick<Garage, 'vehicles' | 'people'>, plan: Plan): Subject[] {
  const named = new Set([
    ...[...plan.vehicles, ...plan.people].flatMap(({ id, extra }) => (extra ? [] : id)),
    ...plan.vehicles.flatMap(({ seats }) => (seats ? occupantIds(seats) : [])),
  ])
  return [...vehicles, ...people].filter(({ id, deletedAt }) => deletedAt && named.has(id))
}

/** The records of the cast, unchecked. Deleted ones are left out, and nobody takes two seats. */
export function enlisted(
  campaign: Garage,
  plan: Pick<Plan, 'vehicles' | 'people'>,
): { vehicles: object[]; people: object[]; guests: string[] } {
  const garage = { vehicles: byId(undeleted(campaign.vehicles)), people: byId(undeleted(campaign.people)) }
  const listed = byId(plan.people)
  const people = new Map<string, object>()
  const guests: string[] = []

  const enlist = <T extends Subject>(member: PlannedPerson, records: Map<string, T>): object | undefined => {
    const record = member.extra ?? records.get(member.id)
    if (record && (member.extra || member.copy)) guests.push(member.id)
    return record && { ...record, ...member.values, id: member.id }
  }
  const admit = (personId: string, copy: boolean): boolean => {
    const member = listed.get(personId) ?? { id: personId, extra: null, copy, values: {} }
    const person = people.has(personId) ? undefined : enlist(member, garage.people)
    if (person) people.set(personId, person)
    return person !== undefined
  }

  const reseated = new Set(plan.vehicles.flatMap(({ seats }) => (seats ? occupantIds(seats) : [])))
  const vehicles = plan.vehicles.flatMap((member) => {
    const record = enlist(member, garage.vehicles)
    if (!record) return []
    const { driver, passengers } = member.seats ?? usualSeatsSchema.parse(record)
    const boards = (personId: string): boolean =>
      (member.seats !== null || !reseated.has(personId)) && admit(personId, member.copy)
    return { ...record, driver: driver && boards(driver) ? driver : null, passengers: passengers.filter(boards) }
  })
  for (const { id: personId, copy } of plan.people) {
    admit(personId, copy)
    // Those who are listed keep their order, which breaks ties in initiative.
    const person = people.get(personId)
    if (person && people.delete(personId)) people.set(personId, person)
  }
  return { vehicles, people: [...people.values()], guests }
}

const usualSeatsSchema = z.object({
  driver: seatsSchema.shape.driver.catch(null),
  passengers: seatsSchema.shape.passengers.catch([]),
})
