import { accountOf } from '../encounter/accounts'
import { occupantIds } from '../encounter/cast'
import { withChanges } from '../encounter/changes'
import type { Chase } from '../encounter/chase'
import { type Account, type Names, namesIn } from '../encounter/log'
import type { Play } from '../encounter/play'
import type { Step } from '../encounter/step'
import type { System } from '../encounter/system'
import { isObject } from '../input/json'
import { fitted } from '../text/width'

/** A step that the players saw all of. */
export interface Scene {
  step: Step
  account: Account
  /** The index in `states` of what it left. */
  state: number
}

/** A chase with all that stayed secret taken out of it. */
export interface Witnessed {
  /** The opening, and the state after each step. */
  states: Chase[]
  opening: Chase
  last: Chase
  /** The last state with its secrets, which is for judging the outcome alone. */
  truth: Chase
  scenes: Scene[]
  names: Names
}

/** In ems. A longer name is cut short, so that a recap is always one page. */
const WIDEST_NAME = 16

export function asWitnessed(system: System, { opening, steps, cursor }: Play): Witnessed {
  const played = steps.slice(0, cursor)
  const whole = [opening]
  for (const { changes } of played) whole.push(withChanges(whole.at(-1) ?? opening, changes, 'now'))
  const hidden = stayedSecret(whole)
  const states = whole.map((state) => without(state, hidden))
  const last = states.at(-1) ?? opening
  const fullNames = namesIn(last)
  const names: Names = (id) => fitted(fullNames(id), 10, 10 * WIDEST_NAME)
  const scenes = played.flatMap((step, index) => {
    // What a secret had any part in is left out whole, since its consequences would give it away.
    if (mentions([step.command, step.events], hidden)) return []
    const account = accountOf(system, step, names)
    return account.byGameMaster ? [] : { step, account, state: index + 1 }
  })
  return { states, opening: states[0] ?? last, last, truth: whole.at(-1) ?? opening, scenes, names }
}

/** The ids of all that was secret, or still to arrive, when it was last in the chase. */
function stayedSecret(states: readonly Chase[]): Set<string> {
  const hidden = new Set<string>()
  for (const state of states) {
    const unseen = new Set(state.vehicles.flatMap((vehicle) => (vehicle.secret ? occupantIds(vehicle) : [])))
    for (const { id } of [...state.waiting.vehicles, ...state.waiting.people]) hidden.add(id)
    for (const { id } of state.people) hidden[unseen.has(id) ? 'add' : 'delete'](id)
    for (const thing of Object.values(state).flat()) {
      if (isObject(thing) && 'secret' in thing) hidden[thing.secret ? 'add' : 'delete'](String(thing.id))
    }
  }
  return hidden
}

function without(state: Chase, hidden: ReadonlySet<string>): Chase {
  const known = (lists: object): object =>
    Object.fromEntries(
      Object.entries(lists).map(([key, list]) => [
        key,
        Array.isArray(list) ? list.filter((thing) => !hidden.has(thing?.id)) : list,
      ]),
    )
  const open = { ...state, ...known(state), departed: { ...state.departed, ...known(state.departed) } }
  const seated = (id: string | null): boolean => id === null || !hidden.has(id)
  const vehicles = open.vehicles.map((vehicle) =>
    occupantIds(vehicle).every(seated)
      ? vehicle
      : {
          ...vehicle,
          driver: seated(vehicle.driver) ? vehicle.driver : null,
          passengers: vehicle.passengers.filter(seated),
        },
  )
  return { ...open, vehicles, waiting: { vehicles: [], people: [] }, cues: [] }
}

/** An obstacle that was called on the spot is in its step alone, so being marked secret counts too. */
function mentions(value: unknown, hidden: ReadonlySet<string>): boolean {
  if (typeof value === 'string') return hidden.has(value)
  if (typeof value !== 'object' || value === null) return false
  return ('secret' in value && value.secret === true) || Object.values(value).some((part) => mentions(part, hidden))
}
