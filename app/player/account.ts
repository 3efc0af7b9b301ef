import { accountOf } from '../encounter/accounts'
import { withChanges } from '../encounter/changes'
import type { Chase } from '../encounter/chase'
import type { Logged } from '../encounter/context'
import { type Account, type LogLine, type Names, namesIn, type Span } from '../encounter/log'
import type { Game } from '../encounter/play'
import type { Step } from '../encounter/step'
import { isObject } from '../input/json'
import type { RuleSet } from '../rule-set/rule-set'
import { knownIds, secretIds } from './known'

/** A step as the players may hear it. */
export interface Heard {
  /** Told from `events` alone, and without the arithmetic, which gives away the other side's figures. */
  account: Account
  events: Logged[]
}

/** Null if the step itself is about something that the players do not know of. */
export function heardOf(
  system: RuleSet,
  { command, events }: Pick<Step, 'command' | 'events'>,
  known: ReadonlySet<string>,
  names: Names,
): Heard | null {
  // An obstacle that is called on the spot is in the step and not in the chase.
  const brought = Object.values(command).flatMap((value) =>
    isObject(value) && value.secret === false ? [value.id] : [],
  )
  const isKnown = (id: string): boolean => known.has(id) || brought.includes(id)
  /** The account of some of the events, with the ids of all whom it names. */
  const tell = (some: readonly Logged[]): { account: Account; named: string[] } => {
    const named: string[] = []
    const account = accountOf(system, { command, events: some }, (id) => {
      named.push(id)
      return names(id)
    })
    return { account, named: [...named, ...account.about, ...account.lines.flatMap(({ about }) => about)] }
  }
  if (!tell([]).named.every(isKnown)) return null

  const heard: Logged[] = []
  let unheardDepth = Number.POSITIVE_INFINITY
  for (const event of events) {
    // What follows from something unheard is unheard too.
    if (event.depth > unheardDepth) continue
    const isHeard = tell([event]).named.every(isKnown)
    unheardDepth = isHeard ? Number.POSITIVE_INFINITY : event.depth
    if (isHeard) heard.push(event)
  }
  const { account } = tell(heard)
  return { account: { ...account, lines: account.lines.map(({ detail: _, ...line }) => line) }, events: heard }
}

/** The steps in force that the players may hear, the newest first. What is a secret now is one in every step. */
export function* heardSteps(system: RuleSet, { play, chase }: Game): Generator<Heard & { step: Step; index: number }> {
  const names = namesIn(chase)
  const secrets = new Set(secretIds(system, chase))
  // Whatever has been in sight since a step, even if it is gone now, can be named in it.
  const known = knownIds(system, chase)
  let state: Chase = chase
  for (let index = play.cursor - 1; index >= 0; index--) {
    const step = play.steps[index]
    if (!step) continue
    state = withChanges(state, step.changes, 'was')
    for (const id of knownIds(system, state)) if (!secrets.has(id)) known.add(id)
    const heard = heardOf(system, step, known, names)
    if (heard) yield { ...heard, step, index }
  }
}

/** A mishap counts for most, and then a change of some value. */
export function weightOf({ text, change }: LogLine): number {
  const isGrave = (span: Span): boolean => typeof span === 'object' && 'tone' in span && span.tone !== 'hold'
  const hasDie = text.some((span) => typeof span === 'object' && 'die' in span)
  return text.some(isGrave) ? 3 : change ? 2 : Number(hasDie)
}

/** The weightiest lines, in their order. Of equals the later count, since they decided the matter. */
export function highlights(lines: readonly LogLine[], most: number): LogLine[] {
  const chosen = new Set(
    lines
      .toReversed()
      .sort((one, other) => weightOf(other) - weightOf(one))
      .slice(0, most),
  )
  return lines.filter((line) => chosen.has(line))
}
