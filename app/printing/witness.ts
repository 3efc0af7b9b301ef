import { accountOf } from '../encounter/accounts'
import type { Subject } from '../encounter/cast'
import { type Chase, subjectsOf } from '../encounter/chase'
import { type Account, type Names, namesIn } from '../encounter/log'
import type { Play } from '../encounter/play'
import { statesOf, stepsInForce } from '../encounter/play'
import type { Step } from '../encounter/step'
import { knownIds, propsOf, renumbering, secretIds } from '../player/known'
import type { RuleSet } from '../rule-set/rule-set'
import { cutToWidth } from '../text/width'

/** A step that the players saw all of. */
export interface SeenStep {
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
  steps: SeenStep[]
  names: Names
}

/** In ems. A longer name is cut short, so that a recap is always one page. */
const WIDEST_NAME = 16

export function asWitnessed(system: RuleSet, play: Play): Witnessed {
  const { opening } = play
  const whole = statesOf(play)
  const truth = whole.at(-1) ?? opening
  const hidden = stayedSecret(system, whole)
  const renumbered = renumbering(truth, new Set(subjectsOf(truth).flatMap(({ id }) => (hidden.has(id) ? [] : id))))
  const shown = new Map(
    subjectsOf(truth).map(({ id, name }) => [id, cutToWidth(renumbered(name), 10, 10 * WIDEST_NAME)]),
  )
  const states = whole.map((state) => without(system, state, hidden, shown))
  const last = states.at(-1) ?? opening
  const names = namesIn(last)
  const steps = stepsInForce(play).flatMap((step, index) => {
    // What a secret had any part in is left out whole, since its consequences would give it away.
    if (mentions([step.command, step.events], hidden)) return []
    const account = accountOf(system, step, names)
    return account.byGameMaster ? [] : { step, account, state: index + 1 }
  })
  return { states, opening: states[0] ?? last, last, truth, steps, names }
}

/** The ids of all that was out of the players' sight, or still to arrive, when it was last in the chase. */
function stayedSecret(system: RuleSet, states: readonly Chase[]): Set<string> {
  const hidden = new Set<string>()
  for (const state of states) {
    for (const id of knownIds(system, state)) hidden.delete(id)
    for (const id of secretIds(system, state)) hidden.add(id)
  }
  return hidden
}

/** `shown` has the name that each vehicle and person goes by. */
function without(
  system: RuleSet,
  state: Chase,
  hidden: ReadonlySet<string>,
  shown: ReadonlyMap<string, string>,
): Chase {
  const isKnown = (id: string | null): boolean => id === null || !hidden.has(id)
  const known = <T extends Subject>(subjects: readonly T[]): T[] =>
    subjects.flatMap((one) => (isKnown(one.id) ? { ...one, name: shown.get(one.id) ?? one.name } : []))
  const cast = ({ vehicles, people }: Chase['departed']): Chase['departed'] => ({
    vehicles: known(vehicles).map((one) => ({
      ...one,
      driver: isKnown(one.driver) ? one.driver : null,
      passengers: one.passengers.filter(isKnown),
    })),
    people: known(people),
  })
  const props = system.inSight.props.map((list) => [list, propsOf(state, list).filter(({ id }) => isKnown(id))])
  const waiting = { vehicles: [], people: [] }
  return { ...state, ...Object.fromEntries(props), ...cast(state), departed: cast(state.departed), waiting, cues: [] }
}

/** An obstacle that was called on the spot is in its step alone, so being marked secret counts too. */
function mentions(value: unknown, hidden: ReadonlySet<string>): boolean {
  if (typeof value === 'string') return hidden.has(value)
  if (typeof value !== 'object' || value === null) return false
  return ('secret' in value && value.secret === true) || Object.values(value).some((part) => mentions(part, hidden))
}
