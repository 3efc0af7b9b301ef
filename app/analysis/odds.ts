import { addChance, type Chance } from '../dice/distribution'
import type { Offer, Roll } from '../dice/port'
import { seededDice } from '../dice/seeded'
import { isCall } from '../encounter/calls'
import type { Character, Ride, Subject } from '../encounter/cast'
import { type Chase, castOf, findById } from '../encounter/chase'
import { type Command, type Logged, RuleContext } from '../encounter/context'
import { NO_DICE, perform, performAllowed, refusalOf } from '../encounter/step'
import type { System } from '../encounter/system'
import { Refusal } from '../input/refusal'
import { Budget, COSTS, OverBudget } from './budget'
import { ExactContext } from './exact-context'
import { draftOf, Snapshot } from './snapshot'
import { SubjectStates } from './subject-states'
import { type VerdictOdds, VerdictTally } from './verdicts'
import { Walk } from './walk'

export const SAMPLES = 20_000

/** The states that one vehicle or person can end in. */
export interface SubjectOdds<S> {
  before: S
  after: Chance<S>[]
}

export interface Odds {
  /** How many percentage points a figure may be off: 0 when the odds are exact. */
  margin: number
  verdicts: VerdictOdds[]
  vehicles: SubjectOdds<Ride>[]
  people: SubjectOdds<Character>[]
}

type Accepts = (offer: Offer) => boolean

/** One way to work out the odds. It gives up when its budget is spent, or when it has walked `mostPaths`. */
interface Method {
  milliseconds: number
  /** See `Walk`. At 0 the odds are exact. */
  grain: number
  mostPaths?: number
  margin: number
}

const EXACT: Method = { milliseconds: 2_000, grain: 0, margin: 0 }
/** A move's odds are asked for again at each change of speed. Through one solid obstacle it has fewer paths than this. */
const EXACT_MOVE: Method = { ...EXACT, mostPaths: 1_000 }
const CLOSE: Method = { milliseconds: 800, grain: 1 / 1_800, margin: 1 }
const ROUGH: Method = { milliseconds: 80, grain: 1 / 100, margin: 5 }
const SAMPLING_MS = 1_000
const FEWEST_SAMPLES = 100

/** What a command can lead to, or its refusal. `accepts` answers for the players. */
export function oddsOf(system: System, chase: Chase, command: Command, accepts: Accepts): Odds {
  if (isCall(command)) return certainty(system, chase, command)
  const refusal = refusalOf(system, chase, command)
  if (refusal) throw new Refusal(refusal)
  return (
    walkedOdds(system, chase, command, accepts, system.oddsWords.moves?.includes(command.do) ? EXACT_MOVE : EXACT) ??
    walkedOdds(system, chase, command, accepts, CLOSE) ??
    sampledOdds(system, chase, command, accepts)
  )
}

/** A first figure for an allowed command, to show while `oddsOf` is at work. Null if even that would take long. */
export function roughOdds(system: System, chase: Chase, command: Command, accepts: Accepts): Odds | null {
  return isCall(command) ? null : walkedOdds(system, chase, command, accepts, ROUGH)
}

function walkedOdds(system: System, chase: Chase, command: Command, accepts: Accepts, method: Method): Odds | null {
  const draft = draftOf(chase)
  const opening = new Snapshot(draft)
  const budget = new Budget(method.milliseconds)
  const context = new ExactContext(draft, accepts, budget)
  const verdicts = new VerdictTally(system.oddsWords, command)
  const counts = (about: string | null): boolean => context.counts(findById(draft.vehicles, about))
  const walk = new Walk(method.grain)
  let pathsLeft = method.mostPaths ?? Number.POSITIVE_INFINITY
  function action(): void {
    if (pathsLeft-- === 0) throw new OverBudget()
    budget.spend(opening.size * COSTS.value)
    opening.restore()
    performAllowed(system, context, command)
  }
  return withinBudget(() => {
    context.walkThrough(walk, action, (probability) => verdicts.count(context.told, probability, counts))
    return { margin: walk.thinned ? method.margin : 0, ...concluded(chase, context, verdicts) }
  })
}

/** Plain seeded tries, which rely on no promise of the rules: `SAMPLES` of them, or as many as the budget allows. */
export function sampledOdds(system: System, chase: Chase, command: Command, accepts: Accepts): Odds {
  const draft = draftOf(chase)
  const opening = new Snapshot(draft)
  const budget = new Budget(SAMPLING_MS)
  const events: Logged[] = []
  const seeded = seededDice(1, accepts)
  function roll(request: Roll): number {
    budget.spend(COSTS.run / 2 + request.count * COSTS.die)
    return seeded.roll(request)
  }
  const context = new RuleContext(draft, { ...seeded, roll }, events)
  const verdicts = new VerdictTally(system.oddsWords, command)
  const statesOf = <S extends Subject>(subject: S): SubjectStates<S> =>
    new SubjectStates(subject, undefined, budget, () => {})
  const cast = { vehicles: draft.vehicles.map(statesOf), people: draft.people.map(statesOf) }
  const allStates = [...cast.vehicles, ...cast.people]
  let tries = 0
  withinBudget(() => {
    for (; tries < SAMPLES; tries++) {
      budget.spend(opening.size * COSTS.value)
      opening.restore()
      performAllowed(system, context, command)
      // New states are paid for first, so that a try is counted for everyone or for nobody.
      const states = allStates.map((subjectStates) => subjectStates.state())
      for (const [index, subjectStates] of allStates.entries()) subjectStates.count(1, states[index])
      verdicts.count(events.splice(0), 1, () => true)
    }
  })
  if (tries < FEWEST_SAMPLES) throw new Refusal('This action has too many dice and people in it to work out its odds.')
  const odds = concluded(chase, cast, verdicts)
  const chances = [...odds.vehicles.slice(0, cast.vehicles.length), ...odds.people.slice(0, cast.people.length)]
  for (const one of chances.flatMap(({ after }): Chance<unknown>[] => after)) one.probability /= tries
  for (const one of odds.verdicts.flatMap(({ chances }) => chances)) one.probability /= tries
  return { margin: Math.ceil(Math.sqrt(SAMPLES / tries)), ...odds }
}

function withinBudget<T>(work: () => T): T | null {
  try {
    return work()
  } catch (error) {
    if (error instanceof OverBudget) return null
    throw error
  }
}

function concluded(
  chase: Chase,
  { vehicles, people }: { vehicles: SubjectStates<Ride>[]; people: SubjectStates<Character>[] },
  verdicts: VerdictTally,
): Omit<Odds, 'margin'> {
  const paired = <S extends Subject>(subjects: S[], allStates: SubjectStates<S>[]): SubjectOdds<S>[] =>
    subjects.map((before, index) => ({ before, after: allStates[index]?.outcomes() ?? certainly(before) }))
  // Those who have departed come last, and are not followed.
  const cast = castOf(chase)
  return {
    verdicts: verdicts.odds([null, ...chase.vehicles.map(({ id }) => id)]),
    vehicles: paired(cast.vehicles, vehicles),
    people: paired(cast.people, people),
  }
}

/** The game master's calls need no dice, and may change who is there. */
function certainty(system: System, chase: Chase, command: Command): Odds {
  const draft = structuredClone(chase)
  perform(system, new RuleContext(draft, NO_DICE, null), command)
  const certain = <S extends Subject>(before: S[], after: S[]): SubjectOdds<S>[] =>
    after.map((outcome) => ({ before: findById(before, outcome.id) ?? outcome, after: certainly(outcome) }))
  return {
    margin: 0,
    verdicts: [],
    vehicles: certain(castOf(chase).vehicles, castOf(draft).vehicles),
    people: certain(castOf(chase).people, castOf(draft).people),
  }
}

function certainly<S>(outcome: S): Chance<S>[] {
  return [{ outcome, probability: 1 }]
}

/** By id, then by field, then by value: the probability. */
export type Marginals = Record<string, Record<string, Record<string, number>>>

/** What `motorpool odds --json` prints. Positions are left out: distances that meet nothing are walked as one. */
export function marginalsOf({ results }: System, odds: Odds): { vehicles: Marginals; people: Marginals } {
  return { vehicles: byField(odds.vehicles, results.vehicle), people: byField(odds.people, results.person) }
}

function byField<S extends Subject>(subjects: SubjectOdds<S>[], fieldsOf: (subject: S) => object): Marginals {
  return Object.fromEntries(
    subjects.map(({ before, after }) => {
      const fields = new Map(Object.keys(fieldsOf(before)).map((field) => [field, new Map<unknown, number>()]))
      fields.delete('position')
      for (const { outcome, probability } of after) {
        for (const [field, value] of Object.entries(fieldsOf(outcome))) {
          const chances = fields.get(field)
          if (chances) addChance(chances, value, probability)
        }
      }
      // What is certain is exactly 1, whatever the sum of its branches comes to in floating point.
      for (const chances of fields.values())
        if (chances.size === 1) for (const value of chances.keys()) chances.set(value, 1)
      return [before.id, Object.fromEntries(Array.from(fields, ([field, all]) => [field, Object.fromEntries(all)]))]
    }),
  )
}
