import { addChance, type Chance, listChances } from '../dice/distribution'
import type { Subject } from '../encounter/cast'
import { hitPointsOf } from '../encounter/cast'
import type { System } from '../encounter/system'
import { type Harm, harmTo } from './harm'
import type { Odds, SubjectOdds } from './odds'
import type { VerdictOdds } from './verdicts'

interface AtRisk {
  id: string
  name: string
  /** Hit points lost, least first; empty if none can be. */
  damage: Chance<number>[]
}

/** The odds as a game master reads them. It leaves out whatever the action cannot touch. */
export interface Outlook {
  margin: number
  verdicts: (VerdictOdds & { name: string | null })[]
  vehicles: (AtRisk & { fates: { label: string; probability: number }[] })[]
  /** Those in the most danger first. */
  people: (AtRisk & Record<Harm, number>)[]
}

export function outlookOf({ oddsWords }: System, odds: Odds): Outlook {
  const names = new Map<string | null, string>(odds.vehicles.map(({ before }) => [before.id, before.name]))
  const vehicles = odds.vehicles.map((subject) => {
    const fates = oddsWords.fates.map(({ label, befell }) => ({ label, probability: chanceThat(subject, befell) }))
    return { ...stakeOf(subject), fates: fates.filter(({ probability }) => probability > 0) }
  })
  const people = odds.people.map((subject) => {
    const chanceOf = (harm: Harm): number => chanceThat(subject, (after, before) => harmTo(after, before) === harm)
    return { ...stakeOf(subject), hurt: chanceOf('hurt'), out: chanceOf('out'), dead: chanceOf('dead') }
  })
  return {
    margin: odds.margin,
    verdicts: odds.verdicts.map((verdict) => ({ ...verdict, name: names.get(verdict.about) ?? null })),
    vehicles: vehicles.filter(({ damage, fates }) => damage.length + fates.length > 0),
    people: people
      .filter(({ hurt, out, dead }) => hurt + out + dead > 0)
      .sort((one, other) => other.dead - one.dead || other.out - one.out),
  }
}

export function isUneventful({ verdicts, vehicles, people }: Outlook): boolean {
  return verdicts.length + vehicles.length + people.length === 0
}

/** Of the times that any hit points are lost. */
export function damageRange(damage: readonly Chance<number>[]): {
  least: number
  most: number
  mean: number
  probability: number
} {
  const losses = damage.filter(({ outcome }) => outcome > 0)
  const probability = losses.reduce((sum, loss) => sum + loss.probability, 0)
  const mean = losses.reduce((sum, loss) => sum + loss.outcome * loss.probability, 0) / probability
  return { least: losses[0]?.outcome ?? 0, most: losses.at(-1)?.outcome ?? 0, mean: Math.round(mean), probability }
}

function chanceThat<S>({ before, after }: SubjectOdds<S>, test: (after: S, before: S) => boolean): number {
  return after.reduce((sum, { outcome, probability }) => (test(outcome, before) ? sum + probability : sum), 0)
}

function stakeOf({ before, after }: SubjectOdds<Subject>): AtRisk {
  const losses = new Map<number, number>()
  for (const { outcome, probability } of after)
    addChance(losses, Math.max(0, hpOf(before) - hpOf(outcome)), probability)
  const damage = listChances(losses).sort((one, other) => one.outcome - other.outcome)
  return { id: before.id, name: before.name, damage: damage.at(-1)?.outcome ? damage : [] }
}

function hpOf(subject: Subject): number {
  return hitPointsOf(subject)?.hp ?? 0
}
