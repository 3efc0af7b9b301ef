import { addChance, type Chance, listChances } from '../dice/distribution'
import type { Subject, Vehicle } from '../encounter/cast'
import type { RuleKey } from '../encounter/context'
import { type Budget, COSTS } from './budget'
import { copyOf, Snapshot } from './snapshot'

/** A subject's states are numbered as they are met; 0 is the one that it opens in. */
export type State = number

/** A rule that has been put off, so that it can be worked out for one subject at a time. */
export interface Deferred {
  key: RuleKey
  rule(subject: Subject): void
}

/** Calls `visit` once for each path through `run`. */
export type Explore = (subjectStates: SubjectStates, run: () => void, visit: (probability: number) => void) => void

/** Cases that have the same rules still to come: `next`, and then those of the parent. */
interface Cases {
  chances: Map<State, number>
  earlier: Map<RuleKey, Cases & { next: Deferred }>
}

/** What may become of one vehicle or person. */
export class SubjectStates<S extends Subject = Subject> {
  private readonly opening: Snapshot
  private readonly states: Snapshot[]
  private readonly numbers = new Map<string, State>([['', 0]])
  private readonly effects = new Map<RuleKey, Chance<State>[][]>()
  private readonly cases: Cases = { chances: new Map(), earlier: new Map() }
  /** On the present path: what is known of the subject, if the draft no longer says, and what has been put off since. */
  private belief: readonly Chance<State>[] | null = null
  private deferred: Deferred[] = []

  constructor(
    readonly subject: S,
    /** The vehicle itself, or the one that the person is in. */
    readonly ride: Vehicle | undefined,
    private readonly budget: Budget,
    private readonly explore: Explore,
  ) {
    this.opening = new Snapshot(subject)
    this.states = [this.opening]
  }

  get isSettled(): boolean {
    return this.belief === null && this.deferred.length === 0
  }

  defer(rule: Deferred): void {
    this.deferred.push(rule)
  }

  /** The draft shows one of the states believed in, so that a rule which asks the same again hears the same. */
  believe(belief: readonly Chance<State>[] | null): void {
    if (belief?.[0]) this.become(belief[0].outcome)
    this.belief = belief
    if (this.deferred.length > 0) this.deferred = []
  }

  /** The chance of each answer to a question about the subject, with what would then be known. */
  answers(test: (subject: S) => boolean): Chance<{ yes: boolean; belief: Chance<State>[] }>[] {
    const present = this.state()
    let chances = this.belief ?? [{ outcome: present, probability: 1 }]
    for (const rule of this.deferred) chances = listChances(this.after(rule, chances, new Map()))
    const passing = new Set(chances.filter(({ outcome }) => test(this.become(outcome))))
    this.become(present)
    return [true, false].flatMap((yes) => {
      const fitting = chances.filter((chance) => passing.has(chance) === yes)
      const total = fitting.reduce((sum, { probability }) => sum + probability, 0)
      const belief = fitting.map(({ outcome, probability }) => ({ outcome, probability: probability / total }))
      return total > 0 ? [{ outcome: { yes, belief }, probability: total }] : []
    })
  }

  /** Counts the present path, with the paths that leave the subject in the same state and with the same to come. */
  count(probability: number, state?: State): void {
    const { chances } = this.deferred.reduceRight((cases, next) => this.casesBefore(cases, next), this.cases)
    if (!this.belief) addChance(chances, state ?? this.state(), probability)
    else for (const one of this.belief) addChance(chances, one.outcome, one.probability * probability)
  }

  /** Works out all that was put off. Call it once, when every path has been counted. */
  outcomes(): Chance<S>[] {
    return this.settle(this.cases).map(({ outcome, probability }) => ({
      outcome: copyOf(this.become(outcome)),
      probability,
    }))
  }

  state(): State {
    const key = this.opening.differences()
    let state = this.numbers.get(key)
    if (state === undefined) {
      this.budget.spend(COSTS.kept + this.opening.size * COSTS.value)
      state = this.states.push(new Snapshot(this.subject)) - 1
      this.numbers.set(key, state)
    }
    return state
  }

  become(state: State): S {
    this.states[state]?.restore()
    return this.subject
  }

  /** What a rule makes of a state. Each pair is walked only once. */
  effectOf({ key, rule }: Deferred, state: State): Chance<State>[] {
    const byState = this.effects.get(key) ?? []
    const known = byState[state]
    if (known) return known
    const chances = new Map<State, number>()
    this.effects.set(key, byState)
    this.explore(
      this,
      () => rule(this.become(state)),
      (probability) => addChance(chances, this.state(), probability),
    )
    byState[state] = listChances(chances)
    return byState[state]
  }

  private settle({ chances, earlier }: Cases): Chance<State>[] {
    for (const cases of earlier.values()) this.after(cases.next, this.settle(cases), chances)
    return listChances(chances)
  }

  private after(rule: Deferred, before: readonly Chance<State>[], chances: Map<State, number>): Map<State, number> {
    for (const { outcome, probability } of before) {
      const effects = this.effectOf(rule, outcome)
      this.budget.spend(effects.length * COSTS.chance)
      for (const effect of effects) addChance(chances, effect.outcome, probability * effect.probability)
    }
    return chances
  }

  private casesBefore({ earlier }: Cases, next: Deferred): Cases {
    let cases = earlier.get(next.key)
    if (!cases) {
      this.budget.spend(COSTS.kept)
      cases = { next, chances: new Map(), earlier: new Map() }
      earlier.set(next.key, cases)
    }
    return cases
  }
}
