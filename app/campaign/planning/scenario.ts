import * as z from 'zod'
import { type Chase, findById } from '../../encounter/chase'
import { type Ending, endingSchema } from '../../encounter/ending'
import { cueSchema, gangSchema } from '../../encounter/scenario'
import { playersVehicle } from '../../encounter/sides'
import type { Values } from '../../input/fields'
import { parse } from '../../input/parse'

// The part of a plan's setting that names its vehicles: the ending, the gangs and the cues.

interface Planned {
  setting: Values
}

const scenarioSchema = z.object({
  ending: endingSchema,
  gangs: z.array(gangSchema).default([]),
  cues: z.array(cueSchema).default([]),
})
type Scenario = z.output<typeof scenarioSchema>

export function scenarioOf({ setting }: Planned): Scenario {
  return parse(scenarioSchema, setting)
}

export function withSetting<P extends Planned>(plan: P, values: Values): P {
  return { ...plan, setting: { ...plan.setting, ...values } }
}

/** The ending as it is stored, where a prize that has not been chosen is absent. */
function storedEnding({ setting }: Planned): Partial<Ending> {
  return typeof setting.ending === 'object' ? { ...setting.ending } : {}
}

export function withEnding<P extends Planned>(plan: P, values: Partial<Ending>): P {
  return withSetting(plan, { ending: { ...storedEnding(plan), ...values } })
}

/** A vehicle may have been taken out of the cast, or deleted from the garage, since the scenario named it. */
export function scenarioAmong(plan: Planned, vehicles: readonly object[]): Scenario {
  const { ending, gangs, cues } = scenarioOf(plan)
  const having = (field: string): Set<unknown> => new Set(vehicles.map((vehicle) => Reflect.get(vehicle, field)))
  const [present, manned] = [having('id'), having('gang')]
  const ifPresent = (id: string | null): string | null => (present.has(id) ? id : null)
  return {
    ending: { ...ending, prize: ifPresent(ending.prize) },
    gangs: gangs.filter(({ id }) => manned.has(id)).map((gang) => ({ ...gang, target: ifPresent(gang.target) })),
    cues: cues.map((cue) => ({
      ...cue,
      // Its words are kept, for the game master to give another trigger or to skip.
      when: 'out' in cue.when && !present.has(cue.when.out) ? { round: 1 } : cue.when,
      arrive: cue.arrive.filter((id) => present.has(id)),
    })),
  }
}

/** The players' vehicle is the prize unless the game master has chosen another, or every quarry. */
export function settlePrize(plan: Planned, opening: Chase): void {
  const { ending } = opening
  if (ending.race || ending.prize !== null || storedEnding(plan).prize === null) return
  const players = playersVehicle(opening)
  if (players?.side === 'quarry') ending.prize = players.id
}

/** The opening with those whom a cue brings in among the rest, in the order of the plan. */
export function wholeCast(plan: { vehicles: { id: string }[] }, opening: Chase): Chase {
  const { waiting } = opening
  if (waiting.vehicles.length === 0) return opening
  const vehicles = [...opening.vehicles, ...waiting.vehicles]
  return {
    ...opening,
    vehicles: plan.vehicles.flatMap(({ id }) => findById(vehicles, id) ?? []),
    people: [...opening.people, ...waiting.people],
    waiting: { vehicles: [], people: [] },
  }
}
