/** Stops a computation that is not worth waiting for. */
export class OverBudget extends Error {}

/** What each piece of work costs, in about the nanoseconds that it takes. What stays in memory is priced higher. */
export const COSTS = { value: 15, die: 40, chance: 40, run: 700, kept: 8_000 }

/** Work is counted and not timed, so that one question has one answer on every computer. */
export class Budget {
  private left: number

  constructor(milliseconds: number) {
    this.left = milliseconds * 1_000_000
  }

  spend(cost: number): void {
    this.left -= cost
    if (this.left < 0) throw new OverBudget()
  }
}
