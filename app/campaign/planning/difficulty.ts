import { occupantIds, type Ride } from '../../encounter/cast'
import { type Chase, findById, personOf } from '../../encounter/chase'
import { playersVehicle } from '../../encounter/sides'
import type { System } from '../../encounter/system'
import { feet, figure } from '../../text/words'
import { withoutMember, withStart } from './casting'
import { withMoreLike } from './gangs'
import type { Plan } from './plan'

const PLOTTED_VALUES = 7
/** The plot spans at least a little over one move at top speed. */
const FEET_PLOTTED_PER_MPH = 12

/** The one figure of an encounter that the forecast varies, to make it easier or harder. */
export interface Dial {
  /** "head start" */
  name: string
  now: number
  /** Where the forecast is worked out, least first. */
  values: number[]
  /** It can be set to any multiple of this. */
  step: number
  format(value: number): string
  turnedTo(value: number): Plan
}

/** The head start, or without distances the number of pursuers. Null while nobody is chasing anybody.  */
export function dialOf(system: System, plan: Plan, opening: Chase): Dial | null {
  const { distances } = system.scenario
  return distances ? headStart(distances.positionOf, plan, opening) : pursuers(system, plan, opening)
}

/** Those behind move as one, so that the quarry's way to the finish stays as long as it was. */
function headStart(positionOf: (vehicle: Ride) => number, plan: Plan, opening: Chase): Dial | null {
  const { vehicles, ending } = opening
  const players = playersVehicle(opening)
  const quarry = ending.race || players?.side === 'quarry' ? players : vehicles.find(({ side }) => side === 'quarry')
  const chased = findById(vehicles, ending.prize) ?? quarry
  if (!chased) return null
  const behind = vehicles.filter((vehicle) =>
    ending.race ? vehicle !== chased : vehicle.side === 'pursuer' && positionOf(vehicle) <= positionOf(chased),
  )
  if (behind.length === 0) return null
  const now = positionOf(chased) - Math.max(...behind.map(positionOf))
  const gap = ending.race ? 0 : (ending.gap ?? 0)
  const span =
    gap > Math.max(0, now)
      ? gap
      : Math.max(FEET_PLOTTED_PER_MPH * chased.maxSpeed, (ending.race ? 3 : 2) * Math.abs(now))
  const spacing = 50 * Math.max(1, Math.round(span / (PLOTTED_VALUES - 1) / 50))
  const least = ending.race ? (-spacing * (PLOTTED_VALUES - 1)) / 2 : 0
  return {
    name: 'head start',
    now,
    values: Array.from({ length: PLOTTED_VALUES }, (_, index) => least + spacing * index),
    step: spacing > 100 ? 50 : 10,
    format: feet,
    turnedTo: (value) =>
      behind.reduce(
        (moved, one) => withStart(moved, opening, one.id, { position: positionOf(one) + now - value }),
        plan,
      ),
  }
}

/** The last listed leave first, and those who are added are like the last. A player's vehicle always stays. */
function pursuers(system: System, plan: Plan, opening: Chase): Dial | null {
  const all = opening.vehicles.filter(({ side }) => side === 'pursuer')
  const spare = all.filter((vehicle) => !occupantIds(vehicle).some((id) => personOf(opening, id).player))
  const model = spare.at(-1)
  if (!model) return null
  const now = all.length
  const least = Math.max(1, now - spare.length, now - Math.floor(PLOTTED_VALUES / 2))
  return {
    name: 'number of pursuers',
    now,
    values: Array.from({ length: PLOTTED_VALUES }, (_, index) => least + index),
    step: 1,
    format: figure,
    turnedTo: (value) =>
      value < now
        ? spare.slice(value - now).reduce((fewer, { id }) => withoutMember(fewer, opening, id), plan)
        : withMoreLike(system, plan, { chase: opening, newId: freeIds(plan) }, model, value - now),
  }
}

/** Ids that the plan does not use yet. They are the same each time, so the forecast and the edit agree. */
function freeIds(plan: Plan): () => string {
  const taken = new Set([...plan.vehicles, ...plan.people].map(({ id }) => id))
  let number = 0
  return () => {
    while (taken.has(`pursuer-${++number}`));
    return `pursuer-${number}`
  }
}
