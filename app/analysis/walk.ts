import type { Chance } from '../dice/distribution'
import { OverBudget } from './budget'

/** Forks as wide as those of one path, all through the tree, would give this many paths. No ram comes near it. */
const WIDEST = 30_000_000
const DEEPEST = 500
/** Multiples of these spread evenly between whole numbers, and no two of them keep step. */
const STRIDES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71].map(Math.sqrt)

interface Branching {
  options: readonly Chance<unknown>[]
  taken: number
  /** The product of the number of options at each fork up to this one. */
  width: number
}

/**
 * Visits every path through a rule's choices, depth first. A rule cannot be resumed half way, so each path runs it from
 * the top, and is given the same choices up to the last fork that has an option left.
 *
 * With a `grain`, paths that are less likely than that are thinned out: a few, evenly spaced, stand for them all.
 */
export class Walk {
  /** Of the choices made so far on this path. */
  probability = 1
  /** Whether any path has been left out. */
  thinned = false
  private readonly forks: Branching[] = []
  private readonly offsets: number[] = []
  private depth = 0

  constructor(private readonly grain: number = 0) {}

  /** `listOptions` is called only when the fork is first reached. */
  choose<T>(listOptions: () => readonly Chance<T>[]): T {
    return this.take(this.forks[this.depth] ?? this.fork(this.thin(listOptions())))
  }

  /** These paths lie side by side and are no alternatives, so each is followed for certain. */
  eachInTurn<T>(outcomes: readonly T[]): T {
    return this.take(this.forks[this.depth] ?? this.fork(outcomes.map((outcome) => ({ outcome, probability: 1 }))))
  }

  /** Turns to the next path, if there is one. */
  advance(): boolean {
    this.depth = 0
    this.probability = 1
    for (let fork = this.forks.at(-1); fork; fork = this.forks.at(-1)) {
      if (++fork.taken < fork.options.length) return true
      this.forks.pop()
    }
    return false
  }

  private take<T>({ options, taken }: Branching): T {
    const { outcome, probability } = options[taken] as Chance<T>
    this.depth++
    this.probability *= probability
    return outcome
  }

  private fork(options: readonly Chance<unknown>[]): Branching {
    const fork = { options, taken: 0, width: (this.forks.at(-1)?.width ?? 1) * options.length }
    if ((fork.width > WIDEST && this.grain === 0) || this.forks.length > DEEPEST) throw new OverBudget()
    this.forks.push(fork)
    return fork
  }

  /** The rare options give way to evenly spaced picks among them, which share their probability. */
  private thin<T>(options: readonly Chance<T>[]): readonly Chance<T>[] {
    if (this.grain === 0 || options.length === 1) return options
    const least = this.grain / this.probability
    let rare = 0
    for (const { probability } of options) if (probability < least) rare += probability
    const share = rare / Math.ceil(rare / least)
    const kept: Chance<T>[] = []
    let passed = this.nextOffset()
    for (const option of options) {
      if (option.probability >= least) kept.push(option)
      else {
        const picks = Math.floor(passed + option.probability / share) - Math.floor(passed)
        passed += option.probability / share
        this.thinned ||= option.probability < rare
        if (picks > 0) kept.push({ outcome: option.outcome, probability: picks * share })
      }
    }
    return kept
  }

  /** Neighbouring paths start their picks far apart, so that their errors cancel. */
  private nextOffset(): number {
    const index = this.depth % STRIDES.length
    this.offsets[index] = ((this.offsets[index] ?? 0) + (STRIDES[index] ?? 0)) % 1
    return this.offsets[index]
  }
}
