import { addChance, type Chance } from '../dice/distribution'
import type { Offer } from '../dice/port'
import { seededDice } from '../dice/seeded'
import { isCall } from '../encounter/calls'
import type { Character, Ride, Subject } from '../encounter/cast'
import { type Chase, castOf, findById } from '../encounter/chase'
import { type Command, type Logged, RuleContext } from '../encounter/context'
import { NO_DICE, perform } from '../encounter/step'
import type { System } from '../encounter/system'
import { Refusal } from '../input/refusal'
import { Draft } from './draft'
import { ExactContext } from './exact-context'
import { SubjectStates } from './subject-states'
import { type VerdictOdds, VerdictTally } from './verdicts'
import { TooManyBranches } from './walk'

export const SAMPLES = 20_000

/** The states that one vehicle or person can end in. */
export interface SubjectOdds<S> {
  before: S
  after: Chance<S>[]
}

export interface Odds {
  /** Otherwise they are the shares among `SAMPLES` seeded tries. */
  exact: boolean
  verdicts: VerdictOdds[]
  vehicles: SubjectOdds<Ride>[]
  people: SubjectOdds<Character>[]
}

type Accepts = (offer: Offer) => boolean

/** What a command can lead to, or its refusal. `accepts` answers for the players. */
export function oddsOf(system: System, chase: Chase, command: Command, accepts: Accepts): Odds {
  if (isCall(command)) return certainty(system, chase, command)
  const refusal = system.refusal(chase, command)
  if (refusal) throw new Refusal(refusal)
  try {
    return exactOdds(system, chase, command, accepts)
  } catch (error) {
    if (error instanceof TooManyBranches) return sampledOdds(system, chase, command, accepts)
    throw error
  }
}

function exactOdds(system: System, chase: Chase, command: Command, accepts: Accepts): Odds {
  const draft = new Draft(chase)
  const context = new ExactContext(draft.chase, accepts)
  const verdicts = new VerdictTally(system.forecast, command)
  const counts = (about: string | null): boolean => context.counts(findById(draft.chase.vehicles, about))
  context.walkThrough(
    () => {
      draft.reset()
      system.perform(context, command)
    },
    (probability) => verdicts.count(context.told, probability, counts),
  )
  return { exact: true, ...concluded(chase, context, verdicts) }
}

export function sampledOdds(system: System, chase: Chase, command: Command, accepts: Accepts): Odds {
  const draft = new Draft(chase)
  const events: Logged[] = []
  const context = new RuleContext(draft.chase, seededDice(1, accepts), events)
  const verdicts = new VerdictTally(system.forecast, command)
  const statesOf = <S extends Subject>(subject: S): SubjectStates<S> => new SubjectStates(subject, undefined, () => {})
  const cast = { vehicles: draft.chase.vehicles.map(statesOf), people: draft.chase.people.map(statesOf) }
  const allStates = [...cast.vehicles, ...cast.people]
  for (let sample = 0; sample < SAMPLES; sample++) {
    draft.reset()
    system.perform(context, command)
    verdicts.count(events.splice(0), 1 / SAMPLES, () => true)
    for (const subjectOdds of allStates) subjectOdds.count(1 / SAMPLES)
  }
  return { exact: false, ...concluded(chase, cast, verdicts) }
}

function concluded(
  chase: Chase,
  { vehicles, people }: { vehicles: SubjectStates<Ride>[]; people: SubjectStates<Character>[] },
  verdicts: VerdictTally,
): Omit<Odds, 'exact'> {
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
    exact: true,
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
