import { accountOf, GAME_MASTER_ONLY } from '../encounter/accounts'
import { type Account, type LogLine, type Names, plainText, type Span } from '../encounter/log'
import type { Step } from '../encounter/step'
import type { System } from '../encounter/system'
import { markedSecret, type Secrets } from './secrets'

export interface Censor {
  system: System
  names: Names
  secrets: Secrets
  /** Those whose exact hit points are not told. */
  hiddenHp: ReadonlySet<string>
}

type Told = Pick<Step, 'command' | 'events'>

/** A step as the players may hear it, and whether that is all of it. Null if they may hear nothing. */
export function publicAccount(censor: Censor, step: Told): { account: Account; whole: boolean } | null {
  const { title, lines, about, byGameMaster } = accountOf(censor.system, step, censor.names)
  // An obstacle that was called on the spot is in the step and not in the chase.
  const secrets = markedSecret(step.command, new Map(censor.secrets))
  const isHidden = (id: string): boolean => id === GAME_MASTER_ONLY || secrets.has(id)
  const involved = lines.flatMap((line) => line.about.flatMap((id) => secrets.get(id) ?? []))
  const givesAway = (text: string): boolean => involved.some((name) => text.includes(name))
  if (about.some(isHidden) || givesAway(title)) return null

  const told: LogLine[] = []
  let hiddenFrom = Number.POSITIVE_INFINITY
  for (const line of lines) {
    if (line.depth > hiddenFrom) continue
    const hidden = line.about.some(isHidden) || givesAway(`${plainText(line.text)} ${line.detail ?? ''}`)
    hiddenFrom = hidden ? line.depth : Number.POSITIVE_INFINITY
    if (hidden) continue
    // The arithmetic under a line gives away the other side's figures, and is too small for a television.
    const { change, detail: _detail, ...answer } = line
    told.push(change && !line.about.some((id) => censor.hiddenHp.has(id)) ? { ...answer, change } : answer)
  }
  return { account: { title, lines: told, about, byGameMaster }, whole: told.length === lines.length }
}

/** At most so many lines, in their order: first those that tell of a mishap, then those that change a value. */
export function highlights(lines: readonly LogLine[], most: number): LogLine[] {
  const isGrave = (span: Span): boolean => typeof span === 'object' && 'tone' in span && span.tone !== 'hold'
  const weight = ({ text, change }: LogLine): number => (text.some(isGrave) ? 2 : change ? 1 : 0)
  const chosen = new Set(lines.toSorted((one, other) => weight(other) - weight(one)).slice(0, most))
  return lines.filter((line) => chosen.has(line))
}
