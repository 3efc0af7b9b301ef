import * as z from 'zod'
import { occupantIds, type Person, type Ride, type Subject, type Vehicle } from '../../encounter/cast'
import { type Chase, findById, occupantsOf, type VehicleIn } from '../../encounter/chase'
import type { Gang } from '../../encounter/scenario'
import type { System } from '../../encounter/system'
import { listOf, name as nameField, type Values, whole } from '../../input/fields'
import { LIMITS } from '../../input/limits'
import { plural, unnumbered } from '../../text/words'
import { numberedNames } from '../names'
import { recordOf } from '../upkeep/wear'
import { type CastContext, extra, manned } from './arrivals'
import { type Arrivals, memberOf, withArrivals, withExtra, withoutMember, withStart } from './casting'
import type { Plan } from './plan'
import { scenarioOf, withSetting } from './scenario'

// A gang is prepared and changed as one. `cast` is what the plan resolves to.

type Context = Pick<CastContext, 'chase' | 'newId'>

/** A gang as it is kept for another encounter: one vehicle with its crew, and how many there are of it. */
export interface GangTemplate extends Pick<Gang, 'name' | 'order' | 'morale'> {
  count: number
  vehicle: Vehicle
  people: Person[]
}

export function gangTemplateSchema({ schemas }: System): z.ZodType<GangTemplate> {
  const many = whole(1, LIMITS.vehicles)
  const people = listOf(schemas.person, LIMITS.occupants)
  return z.object({
    name: nameField,
    order: nameField,
    morale: many.nullable(),
    count: many,
    vehicle: schemas.vehicle,
    people,
  })
}

export function vehiclesOf(cast: Chase, gangId: string): VehicleIn[] {
  return cast.vehicles.filter(({ gang }) => gang === gangId)
}

/** What each vehicle of the Wasps is called before its number. */
export function memberName(gangName: string, model: Vehicle): string {
  return gangName === plural(model.name) ? model.name : gangName.replace(/(?<=[^s\s])s$/, '')
}

/** So many vehicles alike, each with a crew like `people`, whose first drives. Members are numbered, not named. */
export function gangMembers(
  { chase, newId }: Context,
  { vehicle, people, count }: Pick<GangTemplate, 'vehicle' | 'people' | 'count'>,
): Arrivals {
  const stems = people.map(({ name }) => name)
  const names = new Map(stems.map((stem) => [stem, numberedNames(chase, stem, count * stems.length + 1)]))
  const crews = Array.from({ length: count }, () =>
    people.map((person) => extra(newId(), { ...person, name: names.get(person.name)?.shift() })),
  )
  const vehicleNames = numberedNames(chase, vehicle.name, count + 1)
  // A vehicle that comes with its own crew keeps each gunner in the same seat.
  const isOwnCrew = String(people.map(({ id }) => id)) === String(occupantIds(vehicle))
  const seats = isOwnCrew ? vehicle.weapons.map(({ gunner }) => people.findIndex(({ id }) => id === gunner)) : []
  const vehicles = crews.map((crew, at) => manned(newId(), { ...vehicle, name: vehicleNames[at] ?? '' }, crew, seats))
  return { vehicles, people: crews.flat() }
}

/** A vehicle of the cast and its crew, as records without their numbers, to make more from. */
function modelOf(system: System, cast: Chase, vehicle: Ride): Pick<GangTemplate, 'vehicle' | 'people'> {
  const model = <S extends Subject>(member: S): S => ({ ...recordOf(system, member), name: unnumbered(member.name) })
  return { vehicle: model(vehicle), people: occupantsOf(cast, vehicle).map(model) }
}

/** The gang as its last vehicle and that one's crew. */
export function templateOf(system: System, cast: Chase, { id, name, order, morale }: Gang): GangTemplate | undefined {
  const vehicles = vehiclesOf(cast, id)
  const last = vehicles.at(-1)
  return last && { name, order, morale, count: vehicles.length, ...modelOf(system, cast, last) }
}

export function withGangSize(
  system: System,
  plan: Plan,
  cast: Chase,
  gang: Gang,
  size: number,
  newId: () => string,
): Plan {
  const vehicles = vehiclesOf(cast, gang.id)
  const last = vehicles.at(-1)
  if (last && size > vehicles.length)
    return withMoreLike(system, plan, { chase: cast, newId }, last, size - vehicles.length)
  return vehicles.slice(size).reduce((rest, { id }) => withoutMember(rest, cast, id), plan)
}

/** Adds vehicles like `model`, with crews of their own. They start as it does, in its gang and on its cue. */
export function withMoreLike(system: System, plan: Plan, context: Context, model: Ride, count: number): Plan {
  const more = gangMembers(context, { ...modelOf(system, context.chase, model), count })
  const values = { ...memberOf(plan, context.chase, model.id).values, gang: model.gang }
  const ids = more.vehicles.map(({ id }) => id)
  const cues = scenarioOf(plan).cues.map((cue) =>
    cue.arrive.includes(model.id) ? { ...cue, arrive: [...cue.arrive, ...ids] } : cue,
  )
  const joined = withArrivals(plan, { ...more, vehicles: more.vehicles.map((member) => ({ ...member, values })) })
  return withSetting(joined, { cues })
}

export function withGang(plan: Plan, gangId: string, values: Partial<Gang>): Plan {
  const gangs = scenarioOf(plan).gangs.map((gang) => (gang.id === gangId ? { ...gang, ...values } : gang))
  return withSetting(plan, { gangs })
}

/** How all of its vehicles start. With `gang: null` they go their own ways. */
export function withGangStart(plan: Plan, cast: Chase, gangId: string, values: Values): Plan {
  return vehiclesOf(cast, gangId).reduce((rest, { id }) => withStart(rest, cast, id, values), plan)
}

/** Gives each of `members` these figures. Each keeps its number, and its mounts are manned from its own seats. */
export function withFiguresForAll(plan: Plan, cast: Chase, members: readonly Subject[], values: Values): Plan {
  const seatsOf = (member: Subject | undefined): string[] => {
    const vehicle = findById(cast.vehicles, member?.id ?? null)
    return vehicle ? occupantIds(vehicle) : []
  }
  const { name, weapons } = values
  return members.reduce((rest, member) => {
    const own = { ...values }
    if (typeof name === 'string') own.name = name + member.name.slice(unnumbered(member.name).length)
    if (Array.isArray(weapons)) {
      const gunnerFor = (gunner: string): string | null => seatsOf(member)[seatsOf(members[0]).indexOf(gunner)] ?? null
      own.weapons = weapons.map((weapon) => ({ ...weapon, gunner: gunnerFor(weapon.gunner) }))
    }
    return withExtra(rest, cast, member.id, own)
  }, plan)
}
