import type { Chance } from '../dice/distribution'

/** Stops a walk that has more branches than are worth waiting for. */
export class TooManyBranches extends Error {}

/** Forks as wide as those of one path, all through the tree, would give this many paths. No ram comes near it. */
const WIDEST = 30_000_000
const DEEPEST = 500

interface Fork {
  options: readonly Chance<unknown>[]
  taken: number
  /** The product of the number of options at each fork up to this one. */
  width: number
}

/**
 * Visits every path through a rule's choices, depth first. A rule cannot be resumed half way, so each path runs it from
 * the top, and is given the same choices up to the last fork that has an option left.
 */
export class Walk {
  /** Of the choices made so far on this path. */
  probability = 1
  private readonly forks: Fork[] = []
  private depth = 0

  /** `listOptions` is called only when the fork is first reached. */
  choose<T>(listOptions: () => readonly Chance<T>[]): T {
    const { options, taken } = this.forks[this.depth] ?? this.fork(listOptions())
    const { outcome, probability } = options[taken] as Chance<T>
    this.depth++
    this.probability *= probability
    return outcome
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

  private fork(options: readonly Chance<unknown>[]): Fork {
    const fork = { options, taken: 0, width: (this.forks.at(-1)?.width ?? 1) * options.length }
    if (fork.width > WIDEST || this.forks.length > DEEPEST) throw new TooManyBranches()
    this.forks.push(fork)
    return fork
  }
}
