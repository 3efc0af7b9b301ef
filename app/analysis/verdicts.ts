import { addChance } from '../dice/distribution'
import type { Command, Happening } from '../encounter/context'
import { isShared, type SharedEvent } from '../encounter/events'
import type { OddsWords, Verdict, VerdictAbout } from '../encounter/odds-words'

/** How the action itself goes (`about` is null), or how a vehicle comes through it. The rest of the time, no verdict. */
export interface VerdictOdds {
  about: string | null
  chances: (Verdict & { probability: number })[]
}

const PASSES: Verdict = { label: 'Passes', tone: 'hold' }
const FAILS: Verdict = { label: 'Fails', tone: 'skid' }

function stuntVerdict(event: SharedEvent): VerdictAbout | undefined {
  return event.type === 'stunt' ? { about: null, verdict: event.passed ? PASSES : FAILS } : undefined
}

export class VerdictTally {
  private readonly tallies = new Map<string | null, Map<Verdict, number>>()
  private readonly standing = new Map<string | null, Verdict>()

  constructor(
    private readonly oddsWords: OddsWords,
    private readonly command: Command,
  ) {}

  count(events: readonly Happening[], probability: number, counts: (about: string | null) => boolean): void {
    const { oddsWords, standing, tallies } = this
    for (const event of events) {
      const given = isShared(event) ? stuntVerdict(event) : oddsWords.verdictOf(event, this.command)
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
    return verdict === FAILS ? 0 : this.oddsWords.verdicts.indexOf(verdict)
  }
}
