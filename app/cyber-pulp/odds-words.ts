import type { Fate, OddsWords, Verdict, VerdictAbout } from '../encounter/odds-words'
import type { Command } from './commands'
import type { Event } from './events'
import type { Purpose } from './rules/check'
import type { Ride, Status } from './schema'

const VERDICTS = {
  miss: { label: 'Miss', tone: 'skid' },
  hit: { label: 'Hit', tone: 'hold' },
  mount: { label: 'Hits the mount', tone: 'spin' },
  evades: { label: 'Evades', tone: 'hold' },
  blocks: { label: 'Blocks', tone: 'hold' },
  finds: { label: 'Finds', tone: 'hold' },
  passes: { label: 'Passes', tone: 'hold' },
  fails: { label: 'Fails', tone: 'skid' },
} satisfies Record<string, Verdict>

/** The checks that are an action in themselves, with the word for a pass. */
const PASSES: Partial<Record<Purpose, Verdict>> = {
  evade: VERDICTS.evades,
  block: VERDICTS.blocks,
  detect: VERDICTS.finds,
}

function becomes(status: Status): Fate<Ride> {
  return { label: status, befell: (ride, before) => ride.status === status && before.status !== status }
}

export const oddsWords: OddsWords<Ride, Command, Event> = {
  verdicts: Object.values(VERDICTS),
  verdictOf(event, command): VerdictAbout | undefined {
    if (event.type === 'attack') return { about: null, verdict: VERDICTS[event.strike] }
    if (event.type !== 'check') return undefined
    const pass = command.do === 'check' ? VERDICTS.passes : PASSES[event.purpose]
    return pass && { about: null, verdict: event.passed ? pass : VERDICTS.fails }
  },
  fates: [becomes('crashed'), becomes('stopped'), becomes('hidden'), becomes('escaped')],
}
