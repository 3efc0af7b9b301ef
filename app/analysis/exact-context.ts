import { type Chance, mergeChances, totalsOf } from '../dice/distribution'
import { type Dice, type Offer, oneAfterAnother, type Roll } from '../dice/port'
import type { Character, Ride, Vehicle } from '../encounter/cast'
import { type Chase, rideOf } from '../encounter/chase'
import { type Happening, RuleContext, type RuleKey } from '../encounter/context'
import { type Deferred, type Explore, SubjectStates } from './subject-states'
import { TooManyBranches, Walk } from './walk'

/** Paths through the whole action, and through the small rules that it puts off. */
const MOST_PATHS = 500_000
const MOST_RUNS = 6_000_000
/** Past this many pips, even listing a roll's totals takes too long. */
const MOST_PIPS = 20_000

class WalkingDice implements Dice {
  walk = new Walk()
  readonly together = oneAfterAnother

  constructor(readonly accepts: (offer: Offer) => boolean) {}

  roll(roll: Roll): number {
    return this.walk.choose(() => {
      if (roll.count * roll.sides > MOST_PIPS) throw new TooManyBranches()
      return roll.reading ? mergeChances(totalsOf(roll), roll.reading) : totalsOf(roll)
    })
  }
}

/** A table at which every roll comes up every way, and which holds the rules to the promises of `Table`. */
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
  private runs = 0

  constructor(chase: Chase, accepts: (offer: Offer) => boolean) {
    const walker = new WalkingDice(accepts)
    super(chase, walker, null)
    this.walker = walker
    const explore: Explore = (subjectStates, run, visit) => {
      const outer = this.only
      this.only = subjectStates
      this.eachPath(run, visit)
      this.only = outer
    }
    this.vehicles = chase.vehicles.map((vehicle) => new SubjectStates(vehicle, vehicle, explore))
    this.people = chase.people.map((person) => new SubjectStates(person, rideOf(chase, person.id), explore))
    this.allStates = [...this.vehicles, ...this.people]
    this.byPerson = new Map(this.people.map((subjectStates) => [subjectStates.subject, subjectStates]))
  }

  /** Counts every path through an action that starts by resetting the draft. */
  walkThrough(action: () => void, visit: (probability: number) => void): void {
    let paths = 0
    this.eachPath(action, (probability) => {
      if (++paths > MOST_PATHS) throw new TooManyBranches()
      visit(probability)
      for (const subjectStates of this.allStates) {
        if (this.counts(subjectStates.ride)) subjectStates.count(probability)
        subjectStates.believe(null)
      }
      this.told = []
      this.followed = undefined
    })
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
      // Each is followed for certain: these paths lie side by side, and are no alternatives.
      this.followed = this.walker.walk.choose(() => vehicles.map((outcome) => ({ outcome, probability: 1 })))
    }
    return vehicles.filter((vehicle) => vehicle === this.followed)
  }

  override eachOf(people: readonly Character[], key: RuleKey, rule: (person: Character) => void): void {
    const deferred = { key, rule }
    for (const person of people) this.byPerson.get(person)?.defer(deferred)
  }

  override eachAboard(vehicle: Vehicle, key: RuleKey, rule: (person: Character) => void): void {
    const { only } = this
    if (!only) this.deferAboard(this.people, vehicle, { key, rule })
    else if (only.subject !== vehicle) {
      only.become(this.walker.walk.choose(() => only.effectOf({ key, rule }, only.state())))
    }
  }

  override lastly(vehicle: Vehicle, key: RuleKey, rule: () => void): void {
    this.deferAboard(this.allStates, vehicle, { key, rule })
  }

  override isStill(person: Character, test: (person: Character) => boolean): boolean {
    const subjectStates = this.byPerson.get(person)
    if (!subjectStates || subjectStates.isSettled) return test(person)
    const { yes, belief } = this.walker.walk.choose(() => subjectStates.answers(test))
    subjectStates.believe(belief)
    return yes
  }

  private deferAboard(allStates: readonly SubjectStates[], vehicle: Vehicle, rule: Deferred): void {
    for (const subjectStates of allStates) if (subjectStates.ride === vehicle) subjectStates.defer(rule)
  }

  private eachPath<T>(run: () => T, visit: (probability: number, result: T) => void): void {
    const outer = this.walker.walk
    const walk = new Walk()
    this.walker.walk = walk
    do {
      if (++this.runs > MOST_RUNS) throw new TooManyBranches()
      const result = run()
      visit(walk.probability, result)
    } while (walk.advance())
    this.walker.walk = outer
  }
}
