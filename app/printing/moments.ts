import { marksOf } from '../encounter/accounts'
import { isAboard } from '../encounter/cast'
import { findById, rideOf } from '../encounter/chase'
import { die, type Span } from '../encounter/log'
import type { System } from '../encounter/system'
import type { KeyRoll, Pin, RecapContent } from '../sheets/story'
import { groupedBy } from '../text/groups'
import { figure, listed } from '../text/words'
import { IS_OUT, sharedTwists, stuntsIn } from './twists'
import type { SeenStep, Witnessed } from './witness'

export interface Moment {
  round: number
  title: string
  text: Span[]
}

interface Candidate extends Moment {
  score: number
  /** Moments of one kind count for less each time, so that six dead raiders are not the whole story. */
  kind: string
  pin: Omit<Pin, 'number'>
}

const MOST_MOMENTS = 6
const MOST_SENTENCES = 3
const REPEAT_DISCOUNT = 0.6
/** What befalls the players counts this many times. */
const OURS = 2

/** The steps that changed most and were least likely, in their order. `ours` are the players and their vehicles. */
export function momentsOf(
  system: System,
  recap: RecapContent,
  witnessed: Witnessed,
  ours: ReadonlySet<string>,
): { moments: Moment[]; pins: Pin[] } {
  const left = witnessed.steps.flatMap((step) => candidateOf(system, recap, witnessed, ours, step) ?? [])
  const chosen: Candidate[] = []
  const worth = ({ score, kind }: Candidate): number =>
    score * REPEAT_DISCOUNT ** chosen.filter((one) => one.kind === kind).length
  while (chosen.length < MOST_MOMENTS && left.length > 0) {
    chosen.push(...left.sort((one, other) => worth(other) - worth(one)).splice(0, 1))
  }
  chosen.sort((one, other) => one.pin.state - other.pin.state)
  return {
    moments: chosen.map(({ round, title, text }) => ({ round, title, text })),
    pins: chosen.map(({ pin }, index) => ({ ...pin, number: index + 1 })),
  }
}

function candidateOf(
  system: System,
  recap: RecapContent,
  { states, names }: Witnessed,
  ours: ReadonlySet<string>,
  { step, account, state }: SeenStep,
): Candidate | undefined {
  const [before, after] = [states[state - 1], states[state]]
  if (!before || !after) return undefined
  const times = (id: string): number => (ours.has(id) ? OURS : 1)
  const twists = [...recap.twists(step.events), ...sharedTwists(system, before, after, step.events, names)]
  const upshots = [...groupedBy(twists, ({ subject }) => subject)]
    .map(([subject, own]) => ({
      subject,
      phrases: [...new Set(own.map(({ phrase }) => phrase))],
      weight: times(subject) * own.reduce((sum, { weight }) => sum + weight, 0),
    }))
    .sort((one, other) => other.weight - one.weight)
  const [worst] = upshots
  // As a round ends many vehicles move, and only the rolls of the one that fared worst belong to its story.
  const isEnd = step.command.do === 'endRound'
  const keyRolls = [...stuntsIn(step.events), ...recap.keyRolls(step.events, names)].filter(
    ({ by, faces }) => faces > 0 && faces < 20 && (!isEnd || !worst || rideOf(before, by)?.id === worst.subject),
  )
  const longest = leastLikely(keyRolls)
  // A passed roll counts for its stakes times its chance of failing.
  const dared = keyRolls.map((one) => (one.passed ? one.stakes * (1 - likelihoodOf(one)) * times(one.by) : 0))
  const weight = upshots.reduce((sum, upshot) => sum + upshot.weight, Math.max(0, ...dared))
  if (weight === 0) return undefined

  const told = worthTelling(keyRolls)
  const [first] = told
  const victim = worst?.phrases.includes(IS_OUT) ? findById(before.vehicles, worst.subject) : undefined
  const isKill = victim && first?.passed && !first.feat && !isAboard(victim, first.by)
  // The end of a round, or a cue with no check, is called by the first thing that it did.
  const isNameless = isEnd || (step.command.do === 'cue' && !first)
  const title =
    (isKill && `${names(first.by)} puts ${names(victim.id)} out`) ||
    (first?.passed && told.length === 1 && first.feat) ||
    (isNameless && worst && `${names(worst.subject)} ${worst.phrases.shift()}`) ||
    account.title
  const sentences = upshots
    .filter(({ phrases }) => phrases.length > 0)
    .slice(0, MOST_SENTENCES - Math.max(0, told.length - 1))
    .map(({ subject, phrases }) => `${names(subject)} ${listed(phrases)}`)
  const about = worst?.subject ?? longest?.by ?? ''
  const vehicle = findById(after.vehicles, about) ?? rideOf(after, about) ?? rideOf(before, about)
  const rolls = told.flatMap((one, index) => rollInWords(one, one.by === told[index - 1]?.by ? '' : names(one.by)))
  return {
    round: step.round,
    title,
    text: [...rolls, sentences.map((one) => `${one}.`).join(' ')],
    score: weight * (2 - (longest ? likelihoodOf(longest) : 1)),
    kind: `${step.command.do} ${ours.has(about)}`,
    pin: { state, vehicle: vehicle?.id ?? null, at: (told.find(({ passed }) => !passed) ?? told[0])?.at },
  }
}

function leastLikely(keyRolls: readonly KeyRoll[]): KeyRoll | undefined {
  return keyRolls.toSorted((one, other) => likelihoodOf(one) - likelihoodOf(other))[0]
}

/** Of a clean drive, its hardest roll. Otherwise the roll that began the trouble, and the one that mattered most after it. */
function worthTelling(keyRolls: readonly KeyRoll[]): KeyRoll[] {
  const start = keyRolls.findIndex(({ passed, feat }) => !passed || !feat)
  const later = keyRolls.slice(start + 1)
  const told =
    start < 0 ? [leastLikely(keyRolls)] : [keyRolls[start], later.find(({ passed }) => !passed) ?? leastLikely(later)]
  return told.flatMap((one) => one ?? [])
}

function likelihoodOf({ faces, passed }: KeyRoll): number {
  return (passed ? faces : 20 - faces) / 20
}

/** With no name it goes on from the same person's roll before. */
function rollInWords({ what, die: face, needs, faces, passed }: KeyRoll, name: string): Span[] {
  const percent = faces * 5
  const chance = `${String(percent).startsWith('8') ? 'an' : 'a'} ${percent}% chance`
  const lead = name ? `${name} needs ${needs} ${what}, ${chance},` : `Then it is ${needs} ${what},`
  return [`${lead} ${passed ? 'and' : 'but'} ${name ? 'rolls' : 'the die shows'} `, die(face), '. ']
}

const MOST_CAUSES = 3

/** What took a vehicle's hit points, the worst first: "Harpoon, from Kestrel (38); Hit Toll gate at 60 mph (4)". */
export function woundsOf(system: System, { steps, names }: Witnessed, vehicleId: string): string {
  const causes = new Map<string, number>()
  for (const { subject, kind, cause, field, before, after } of steps.flatMap(({ step }) =>
    marksOf(system, step.events, names),
  )) {
    const amount = field === 'hp' ? Number(before) - Number(after) : 0
    if (subject === vehicleId && kind !== 'repair') causes.set(cause, (causes.get(cause) ?? 0) + amount)
  }
  return [...causes]
    .sort(([, one], [, other]) => other - one)
    .slice(0, MOST_CAUSES)
    .map(([cause, amount]) => (amount > 0 ? `${cause} (${figure(amount)} hp)` : cause))
    .join('; ')
}
