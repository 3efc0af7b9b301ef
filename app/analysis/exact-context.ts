import { type Chance, mergeChances, totalsOf } from '../dice/distribution'
import { type Dice, type Offer, oneAfterAnother, type Roll } from '../dice/port'
import type { Character, Ride, Vehicle } from '../encounter/cast'
import { type Chase, isVehicle, occupantsOf, rideOf } from '../encounter/chase'
import { type Happening, RuleContext, type RuleKey } from '../encounter/context'
import { type Budget, COSTS, OverBudget } from './budget'
import { type Explore, SubjectStates } from './subject-states'
import { Walk } from './walk'

/** Past this many pips, even listing a roll's totals takes too long. */
const MOST_PIPS = 20_000
const CRASH_GRAIN = 1 / 6

class WalkingDice implements Dice {
  walk = new Walk()
  readonly together = oneAfterAnother

  constructor(
    readonly accepts: (offer: Offer) => boolean,
    private readonly budget: Budget,
  ) {}

  roll(roll: Roll): number {
    return this.walk.choose(() => {
      if (roll.count * roll.sides > MOST_PIPS) throw new OverBudget()
      this.budget.spend(roll.count * roll.sides * COSTS.chance)
      return roll.reading ? mergeChances(totalsOf(roll), roll.reading) : totalsOf(roll)
    })
  }
}

/** A context in which every roll comes up every way. It takes the rules at their word: see the promises of `RuleContext`. */
export class ExactContext extends RuleContext {
  readonly vehicles: SubjectStates<Ride>[]
  readonly people: SubjectStates<Character>[]
  /** On the present path. */
  told: Happening[] = []
  private readonly walker: WalkingDice
  private readonly allStates: SubjectStates[]
  private readonly byPerson: Map<Character, SubjectStates<Character>>
  /** On the present path: the vehicles that have parted, and the one of them that it follows. */
  private parted: readonly Vehicle[] = []
  private followed: Vehicle | undefined
  /** The subject for whom a deferred rule is being worked out. */
  private only: SubjectStates | undefined
  /** For the harm that was put off for a vehicle, once the odds are an estimate anyway. Its few picks vary from case to case. */
  private crashWalk: Walk | undefined

  constructor(
    chase: Chase,
    accepts: (offer: Offer) => boolean,
    private readonly budget: Budget,
  ) {
    const walker = new WalkingDice(accepts, budget)
    super(chase, walker, null)
    this.walker = walker
    const explore: Explore = (subjectStates, run, visit) => {
      const outer = this.only
      this.only = subjectStates
      this.eachPath(run, visit, isVehicle(subjectStates.subject) ? this.crashWalk : undefined)
      this.only = outer
    }
    this.vehicles = chase.vehicles.map((vehicle) => new SubjectStates(vehicle, vehicle, budget, explore))
    this.people = chase.people.map((person) => new SubjectStates(person, rideOf(chase, person.id), budget, explore))
    this.allStates = [...this.vehicles, ...this.people]
    this.byPerson = new Map(this.people.map((subjectStates) => [subjectStates.subject, subjectStates]))
  }

  /** Counts every path of the walk through an action that starts by restoring the chase. */
  walkThrough(walk: Walk, action: () => void, visit: (probability: number) => void): void {
    const count = (probability: number): void => {
      visit(probability)
      for (const subjectStates of this.allStates) {
        if (this.counts(subjectStates.ride)) subjectStates.count(probability)
        subjectStates.believe(null)
      }
      this.told = []
      this.followed = undefined
    }
    this.eachPath(action, count, walk)
    if (walk.thinned) this.crashWalk = new Walk(CRASH_GRAIN)
  }

  /** A vehicle that has parted counts on the paths that follow it; all else, on those that follow the first. */
  counts(ride: Vehicle | undefined): boolean {
    if (!this.followed) return true
    return this.followed === (ride && this.parted.includes(ride) ? ride : this.parted[0])
  }

  override tell(event: Happening): void {
    if (!this.only) this.told.push(event)
  }

  override byReading<T>(rolls: () => T, reading: (result: T) => string | number): T {
    const before = this.told
    const { result, told } = this.walker.walk.choose(() => {
      const chances: Chance<{ result: T; told: Happening[] }>[] = []
      const run = (): { result: T; told: Happening[] } => {
        this.told = []
        return { result: rolls(), told: this.told }
      }
      this.eachPath(run, (probability, outcome) => chances.push({ outcome, probability }))
      return mergeChances(chances, (outcome) => reading(outcome.result))
    })
    this.told = [...before, ...told]
    return result
  }

  override apart<V extends Vehicle>(vehicles: readonly V[]): readonly V[] {
    if (!this.followed && vehicles.length > 0) {
      this.parted = vehicles
      this.followed = this.walker.walk.eachInTurn(vehicles)
    }
    return vehicles.filter((vehicle) => vehicle === this.followed)
  }

  override eachOf(people: readonly Character[], key: RuleKey, rule: (person: Character) => void): void {
    const deferred = { key, rule }
    for (const person of people) this.byPerson.get(person)?.defer(deferred)
  }

  override eachAboard(vehicle: Vehicle, key: RuleKey, rule: (person: Character) => void): void {
    const { only } = this
    if (!only) this.eachOf(occupantsOf(this.chase, vehicle), key, rule)
    else if (only.subject !== vehicle) {
      only.become(this.walker.walk.choose(() => only.effectOf({ key, rule }, only.state())))
    }
  }

  override lastly(vehicle: Vehicle, key: RuleKey, rule: () => void): void {
    this.vehicles.find(({ subject }) => subject === vehicle)?.defer({ key, rule })
    this.eachOf(occupantsOf(this.chase, vehicle), key, rule)
  }

  override isStill(person: Character, test: (person: Character) => boolean): boolean {
    const subjectStates = this.byPerson.get(person)
    if (!subjectStates || subjectStates.isSettled) return test(person)
    const { yes, belief } = this.walker.walk.choose(() => subjectStates.answers(test))
    subjectStates.believe(belief)
    return yes
  }

  private eachPath<T>(run: () => T, visit: (probability: number, result: T) => void, walk: Walk = new Walk()): void {
    const outer = this.walker.walk
    this.walker.walk = walk
    do {
      this.budget.spend(COSTS.run)
      const result = run()
      visit(walk.probability, result)
    } while (walk.advance())
    this.walker.walk = outer
  }
}
