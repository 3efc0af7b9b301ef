import { addChance } from '../dice/distribution'
import type { Command, Happening } from '../encounter/context'
import type { Forecast, Verdict } from '../encounter/forecast'

/** How the action itself goes (`about` is null), or how a vehicle comes through it. The rest of the time, no verdict. */
export interface VerdictOdds {
  about: string | null
  chances: (Verdict & { probability: number })[]
}

export class VerdictTally {
  private readonly tallies = new Map<string | null, Map<Verdict, number>>()
  private readonly standing = new Map<string | null, Verdict>()

  constructor(
    private readonly forecast: Forecast,
    private readonly command: Command,
  ) {}

  count(events: readonly Happening[], probability: number, counts: (about: string | null) => boolean): void {
    const { forecast, standing, tallies } = this
    for (const event of events) {
      const given = forecast.verdictOf(event, this.command)
      if (!given) continue
      const earlier = standing.get(given.about)
      if (!earlier || this.rank(earlier) < this.rank(given.verdict)) standing.set(given.about, given.verdict)
    }
    for (const [about, verdict] of standing) {
      if (!counts(about)) continue
      const tally = tallies.get(about) ?? new Map<Verdict, number>()
      tallies.set(about, tally)
      addChance(tally, verdict, probability)
    }
    standing.clear()
  }

  odds(order: readonly (string | null)[]): VerdictOdds[] {
    return order.flatMap((about) => {
      const ranked = [...(this.tallies.get(about) ?? [])].sort(([one], [other]) => this.rank(one) - this.rank(other))
      const chances = ranked.map(([verdict, probability]) => ({ ...verdict, probability }))
      return chances.length > 0 ? [{ about, chances }] : []
    })
  }

  private rank(verdict: Verdict): number {
    return this.forecast.verdicts.indexOf(verdict)
  }
}
