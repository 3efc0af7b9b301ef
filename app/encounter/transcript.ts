import { accountOf } from './accounts'
import type { Chase } from './chase'
import { type Account, type LogLine, namesIn, plainText, type Span, sourceOf } from './log'
import type { Game } from './play'
import { stepsInForce } from './play'
import type { LoggedStep } from './step'
import type { System } from './system'

export interface Round {
  round: number
  accounts: Account[]
}

/** The steps in force, in words. */
export function roundsOf(system: System, { play, chase }: Game): Round[] {
  return inRounds(system, chase, stepsInForce(play))
}

export function inRounds(system: System, chase: Chase, steps: readonly LoggedStep[]): Round[] {
  const names = namesIn(chase)
  const rounds: Round[] = []
  for (const step of steps) {
    if (rounds.at(-1)?.round !== step.round) rounds.push({ round: step.round, accounts: [] })
    rounds.at(-1)?.accounts.push(accountOf(system, step, names))
  }
  return rounds
}

interface Style {
  words(text: string): string
  spans(spans: readonly Span[]): string
  round(round: number): string
  title(title: string): string
  line(text: string, depth: number): string
}

const PLAIN: Style = {
  words: (text) => text,
  spans: plainText,
  round: (round) => `Round ${round}`,
  title: (title) => `  ${title}`,
  line: (text, depth) => `    ${'  '.repeat(depth)}${text}`,
}

const MARKDOWN: Style = {
  words: escaped,
  spans: (spans) => spans.map(markdownSpan).join(''),
  round: (round) => `## Round ${round}\n`,
  title: (title) => `- **${title.trim()}**`,
  line: (text, depth) => `  ${'  '.repeat(depth)}- ${asNoList(text)}`,
}

export function logAsText(rounds: readonly Round[]): string {
  return written(rounds, PLAIN)
}

export function logAsMarkdown(rounds: readonly Round[]): string {
  return written(rounds, MARKDOWN)
}

function written(rounds: readonly Round[], style: Style): string {
  const accountLines = ({ title, byGameMaster, lines }: Account): string[] => [
    style.title(style.words(byGameMaster ? `Game master: ${title}` : title)),
    ...lines.map((line) => style.line(style.spans(line.text) + style.words(aside(line)), line.depth)),
  ]
  return rounds
    .map(({ round, accounts }) => [style.round(round), ...accounts.flatMap(accountLines)].join('\n'))
    .join('\n\n')
}

function aside(line: LogLine): string {
  const { change, detail } = line
  const notes = [detail, sourceOf(line)].filter(Boolean).join('; ')
  return (change ? `: ${change.before} → ${change.after}` : '') + (notes ? ` (${notes})` : '')
}

export function markdownSpan(span: Span): string {
  if (typeof span === 'string') return escaped(span)
  return 'die' in span ? `\`${span.die}\`` : `**${escaped(span.strong)}**`
}

/** A name such as *Killer* stays as it was typed. */
export function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&]/g, '\\$&').replace(/\s*\n\s*/g, ' ')
}

/** A line that opens with a name such as "1. one" or "- dash" would start a list. */
export function asNoList(markdown: string): string {
  return markdown.trimStart().replace(/^(\d+(?=[.)](?:\s|$))|(?=[-+=]))/, '$1\\')
}
