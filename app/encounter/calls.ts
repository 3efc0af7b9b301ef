import * as z from 'zod'
import { id, listOf, name, oneOf, text, whole, yesOrNo } from '../input/fields'
import { LIMITS } from '../input/limits'
import { parse } from '../input/parse'
import { Refusal } from '../input/refusal'
import { giveWheel, isAboard, occupantIds, unseat } from './cast'
import {
  absent,
  type Chase,
  castOf,
  findById,
  isVehicle,
  moveCast,
  occupantsOf,
  personOf,
  rideOf,
  subjectOf,
  vehicleOf,
} from './chase'
import type { Command, RuleContext } from './context'
import { checkScenario } from './cues'
import { effectSchema } from './effects'
import type { Overridden } from './events'
import { afflict } from './round'
import { gangSchema } from './scenario'
import { settleSides } from './sides'
import type { System } from './system'
import { finishTurn } from './turns'

const jsonValues = z.record(z.string(), z.json())

/** The game master's calls that are the same in every rule system. */
export const callSchemas = {
  /** Without a subject, the values are the encounter's own, such as `road`. */
  set: z.strictObject({ do: z.literal('set'), subject: id.optional(), values: jsonValues }),
  setRulings: z.strictObject({ do: z.literal('setRulings'), rulings: jsonValues }),
  note: z.strictObject({ do: z.literal('note'), text: text(LIMITS.notesLength) }),
  /** One that had departed comes back as it left, and one that is waiting for a cue comes early. */
  bringIn: z.strictObject({
    do: z.literal('bringIn'),
    vehicles: listOf(z.looseObject({ id }), LIMITS.vehicles).default([]),
    people: listOf(z.looseObject({ id })).default([]),
    gangs: listOf(gangSchema, LIMITS.vehicles).optional(),
  }),
  /** A vehicle takes those aboard with it. */
  remove: z.strictObject({ do: z.literal('remove'), subject: id }),
  /** Without a vehicle, the person ends up on foot. */
  seat: z.strictObject({
    do: z.literal('seat'),
    person: id,
    vehicle: id.optional(),
    as: oneOf(['driver', 'passenger']).default('passenger'),
  }),
  /** `place` counts from 1. */
  reorder: z.strictObject({ do: z.literal('reorder'), actor: id, place: z.int().min(1) }),
  /** Changes what is given of a gang's order. */
  order: z.strictObject({
    do: z.literal('order'),
    gang: id,
    order: name.optional(),
    target: id.nullable().optional(),
    morale: whole(1, LIMITS.vehicles).nullable().optional(),
    brokenOff: yesOrNo.optional(),
  }),
  afflict: z.strictObject({ do: z.literal('afflict'), target: id, effect: effectSchema }),
  relieve: z.strictObject({ do: z.literal('relieve'), target: id, name }),
  /** `others` pass along with the actor. */
  endTurn: z.strictObject({ do: z.literal('endTurn'), actor: id, others: listOf(id).optional() }),
}

export type Call = z.output<(typeof callSchemas)[keyof typeof callSchemas]>
type CallTo<Name extends Call['do']> = Extract<Call, { do: Name }>

/** These have calls of their own, which keep the rest of the chase in step. */
const NOT_SETTABLE = new Set(['id', 'rules', 'rulings', 'vehicles', 'people', 'order', 'departed', 'waiting'])

export function isCall(command: Command): command is Call {
  return Object.hasOwn(callSchemas, command.do)
}

export function performCall(system: System, context: RuleContext, call: Call): void {
  const { chase } = context
  if (call.do === 'note') return
  if (call.do === 'endTurn') {
    for (const actor of [call.actor, ...(call.others ?? [])]) finishTurn(chase, subjectOf(chase, actor).id)
    return
  }
  const before = structuredClone(chase)
  if (call.do === 'set') set(chase, call)
  else if (call.do === 'setRulings') chase.rulings = { ...chase.rulings, ...call.rulings }
  else if (call.do === 'bringIn') bringIn(system, chase, call)
  else if (call.do === 'remove') remove(chase, call)
  else if (call.do === 'seat') seat(chase, call)
  else if (call.do === 'order') giveOrder(chase, call)
  else if (call.do === 'afflict') afflict(context, subjectOf(chase, call.target), call.effect)
  else if (call.do === 'relieve') relieve(chase, call)
  else reorder(chase, call)
  Object.assign(chase, parse(system.schemas.chase, chase))
  system.reconcile(chase, before)
  settleSides(chase)
  checkScenario(system, chase)
  if (call.do === 'setRulings') tellOverrides(context, null, call.rulings, before.rulings, chase.rulings)
  if (call.do === 'set') {
    const [was, now] = [targetOf(before, call), targetOf(chase, call)]
    tellOverrides(context, call.subject ?? null, call.values, was, now)
  }
}

function targetOf(chase: Chase, { subject }: CallTo<'set'>): object {
  return subject === undefined ? chase : subjectOf(chase, subject)
}

function set(chase: Chase, call: CallTo<'set'>): void {
  const target = targetOf(chase, call)
  for (const field of Object.keys(call.values)) {
    if (NOT_SETTABLE.has(field) || !Object.hasOwn(target, field)) throw new Refusal(`“${field}” cannot be set.`)
  }
  const vehicle = findById(chase.vehicles, call.subject ?? null)
  if (vehicle && Object.hasOwn(call.values, 'side')) {
    // Its crew goes over with it, and a boarder does not.
    for (const person of occupantsOf(chase, vehicle)) if (person.side === vehicle.side) person.side = null
  }
  Object.assign(target, call.values)
}

function tellOverrides(context: RuleContext, subject: string | null, named: object, was: object, now: object): void {
  for (const field of Object.keys(named)) {
    const [before, after]: unknown[] = [Reflect.get(was, field), Reflect.get(now, field)]
    const event: Overridden = { type: 'overridden', subject, field, before, after }
    if (JSON.stringify(before) !== JSON.stringify(after)) context.tell(event)
  }
}

function bringIn(system: System, chase: Chase, call: CallTo<'bringIn'>): void {
  const { departed, waiting } = chase
  const present = [...call.vehicles, ...call.people]
    .map((newcomer) => findById(chase.vehicles, newcomer.id) ?? findById(chase.people, newcomer.id))
    .find(Boolean)
  if (present) throw new Refusal(`${present.name} is already in the chase.`)
  const outside = {
    vehicles: [...departed.vehicles, ...waiting.vehicles],
    people: [...departed.people, ...waiting.people],
  }
  const fresh = parse(system.schemas.chase, {
    rules: chase.rules,
    vehicles: call.vehicles.filter((one) => !findById(outside.vehicles, one.id)),
    people: call.people.filter((one) => !findById(outside.people, one.id)),
  })
  const vehicles = call.vehicles.map((one) => findById(outside.vehicles, one.id) ?? vehicleOf(fresh, one.id))
  const people = call.people.map((one) => findById(outside.people, one.id) ?? personOf(fresh, one.id))
  for (const vehicle of vehicles) {
    for (const occupant of occupantIds(vehicle)) {
      const returning = findById(outside.people, occupant)
      if (returning && !people.includes(returning)) people.push(returning)
      if (rideOf(chase, occupant)) unseat(vehicle, occupant)
    }
  }
  for (const vehicle of waiting.vehicles) {
    if (!vehicles.includes(vehicle)) for (const person of people) unseat(vehicle, person.id)
  }
  moveCast({ vehicles, people }, [departed, waiting], chase)
  chase.gangs.push(...(call.gangs ?? []).filter((gang) => !findById(chase.gangs, gang.id)))
}

function remove(chase: Chase, call: CallTo<'remove'>): void {
  const vehicle = findById(chase.vehicles, call.subject)
  const subject = subjectOf(chase, call.subject)
  const leaving = chase.people.filter((person) => (vehicle ? isAboard(vehicle, person.id) : person === subject))
  if (!isVehicle(subject)) for (const other of castOf(chase).vehicles) unseat(other, subject.id)
  moveCast({ vehicles: vehicle ? [vehicle] : [], people: leaving }, [chase], chase.departed)
}

function seat(chase: Chase, call: CallTo<'seat'>): void {
  const person = personOf(chase, call.person)
  const vehicle = call.vehicle === undefined ? undefined : vehicleOf(chase, call.vehicle)
  const ride = rideOf(chase, person.id)
  if (ride && !(ride === vehicle && call.as === 'driver')) unseat(ride, person.id)
  if (vehicle && call.as === 'driver') giveWheel(vehicle, person.id)
  else vehicle?.passengers.push(person.id)
}

/** A gang moves as one. */
function reorder(chase: Chase, call: CallTo<'reorder'>): void {
  const { name: actor, gang } = subjectOf(chase, call.actor)
  if (!findById(chase.order, call.actor))
    throw new Refusal(`${actor} has no place in the order; roll initiative first.`)
  const mates = [...chase.vehicles, ...chase.people].filter((member) => gang !== null && member.gang === gang)
  const moving = chase.order.filter((turn) => turn.id === call.actor || findById(mates, turn.id))
  chase.order = chase.order.filter((turn) => !moving.includes(turn)).toSpliced(call.place - 1, 0, ...moving)
}

function giveOrder(chase: Chase, { do: _do, gang, ...given }: CallTo<'order'>): void {
  const changes = Object.entries(given).filter(([, value]) => value !== undefined)
  Object.assign(findById(chase.gangs, gang) ?? absent('gang', gang), Object.fromEntries(changes))
}

function relieve(chase: Chase, call: CallTo<'relieve'>): void {
  const bearer = subjectOf(chase, call.target)
  const left = bearer.effects.filter((effect) => effect.name !== call.name)
  if (left.length === bearer.effects.length) throw new Refusal(`${bearer.name} has no effect named “${call.name}”.`)
  bearer.effects = left
}
