import { figure, term } from '../text/words'
import { type Chase, subjectsOf } from './chase'

export type Tone = 'hold' | 'skid' | 'spin' | 'harm'

/** A run of words, a rolled die (shown boxed), or words that stand out. */
export type Span = string | { die: number } | { strong: string; tone?: Tone }

export interface LogLine {
  /** Consequences are one deeper than their cause. */
  depth: number
  /** What happened. */
  text: Span[]
  /** The arithmetic, which is shown under the text. */
  detail?: string
  /** A value before and after: "44 → 15 hp". */
  change?: { before: string; after: string; tone?: Tone }
  /** What it counts as when a long run of lines is summed up: "dead". */
  tally?: string
  /** It only repeats its step's title, and is left out when that title names everyone in `about`. */
  echo?: boolean
  /** "O3" */
  rule?: string
  /** Whether the line rests on a ruling of ours and not on the source alone. */
  ruling?: boolean
  /** Everyone and everything that the line gives away, so that the player window can leave out what is secret. */
  about: string[]
}

/** A line before it is placed under its cause. */
export type Line = Omit<LogLine, 'depth'>

/** One step in words. */
export interface Account {
  title: string
  lines: LogLine[]
  byGameMaster: boolean
  /** Who and what the title names. */
  about: string[]
}

export const MARK_KINDS = ['hit', 'blowout', 'crash', 'injury', 'death', 'repair', 'xp', 'change'] as const
export type MarkKind = (typeof MARK_KINDS)[number]

/** What one happening adds to a service record. */
export interface Mark {
  subject: string
  kind: MarkKind
  /** "Rammed from behind by Jackal" */
  cause: string
  /** The id of whoever did it. */
  by: string | null
  /** The subject's field that changed: "hp", "blownTires", "status". */
  field: string
  before: number | string | boolean
  after: number | string | boolean
}

/** Gives the name for an id. */
export type Names = (id: string) => string

export function namesIn(chase: Chase): Names {
  const names = new Map([...chase.gangs, ...subjectsOf(chase)].map(({ id, name }) => [id, name]))
  return (id) => names.get(id) ?? 'Someone'
}

/** A line that cites its `source`: "O3*" is rule O3, resting on a ruling. */
export function line(
  source: string,
  about: string[],
  text: Span[],
  more: Pick<Line, 'detail' | 'change' | 'tally' | 'echo'> = {},
): Line {
  return { text, about, rule: source.replace('*', ''), ruling: source.endsWith('*'), ...more }
}

/** The `source` of a line, or nothing if it cites none. */
export function sourceOf({ rule, ruling }: Line): string {
  return rule ? rule + (ruling ? '*' : '') : ''
}

export function strong(text: string, tone?: Tone): Span {
  return tone ? { strong: text, tone } : { strong: text }
}

export function die(total: number): Span {
  return { die: total }
}

/** "[12] + 3 = 15" */
export function dieWithBonus(face: number, bonus: number): Span[] {
  return bonus === 0 ? [die(face)] : [die(face), `${term(bonus)} = ${figure(face + bonus)}`]
}

export function plainText(spans: readonly Span[]): string {
  return spans.map(plainSpan).join('')
}

function plainSpan(span: Span): string {
  if (typeof span === 'string') return span
  return 'die' in span ? `[${span.die}]` : span.strong
}
