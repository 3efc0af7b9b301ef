import type { Chance } from '../dice/distribution'
import { seededDice } from '../dice/seeded'
import { isCall, performCall } from '../encounter/calls'
import { type Chase, castOf, findById } from '../encounter/chase'
import { RuleContext } from '../encounter/context'
import { OUTCOME_WORDS, type Outcome } from '../encounter/ending'
import { havePlayersWon } from '../encounter/goal'
import type { Tone } from '../encounter/log'
import { playersOf } from '../encounter/sides'
import { performAllowed } from '../encounter/step'
import type { System } from '../encounter/system'
import { finishTurn } from '../encounter/turns'
import { Refusal } from '../input/refusal'
import { type Harm, harmTo } from './harm'
import { isPass, playOut, seedOfRun } from './run'
import type { Setup } from './setup'
import { draftOf, Snapshot } from './snapshot'

/** Counts of runs. Its size does not grow with their number. */
export interface Report {
  runs: number
  /** `example` is the first run that ended so. */
  outcomes: { key: Outcome; label: string; tone: Tone; runs: number; example: number | null }[]
  /** Those that the players won, and those in which a player died. */
  won: number
  fatal: number
  /** By the number of rounds that were played. */
  lengths: number[]
  vehicles: { id: string; name: string; out: number }[]
  people: ({ id: string; name: string } & Record<Harm, number>)[]
}

export function whyNotSimulate(chase: Chase): string | null {
  return chase.vehicles.length > 0 ? null : 'A simulated chase needs at least one vehicle.'
}

/** The same chase many times over, by tactics. Players spend whatever they are offered to survive. */
export class Simulation {
  readonly report: Report
  private readonly draft: Chase
  private readonly start: Snapshot
  /** The draft's, in the order of the report. A cue may move them from one list of the chase to another. */
  private readonly cast: Pick<Chase, 'vehicles' | 'people'>
  private readonly before: Chase['people']
  private readonly players: Set<string>

  constructor(
    private readonly system: System,
    private readonly opening: Chase,
    private readonly setup: Setup,
    private readonly seed: number,
  ) {
    const refusal = whyNotSimulate(opening)
    if (refusal) throw new Refusal(refusal)
    this.draft = draftOf({ ...opening, ending: setup.ending })
    this.start = new Snapshot(this.draft)
    this.cast = castOf(this.draft)
    this.before = castOf(opening).people
    this.players = new Set(playersOf(opening).map(({ id }) => id))
    this.report = {
      runs: 0,
      outcomes: system.tactics.outcomes.map((key) => ({ ...OUTCOME_WORDS[key], key, runs: 0, example: null })),
      won: 0,
      fatal: 0,
      lengths: new Array(Math.max(1, setup.ending.rounds - opening.round + 1) + 1).fill(0),
      vehicles: this.cast.vehicles.map(({ id, name }) => ({ id, name, out: 0 })),
      people: this.cast.people.map(({ id, name }) => ({ id, name, hurt: 0, out: 0, dead: 0 })),
    }
  }

  /** Adds this many runs to the report. */
  run(runs: number): Report {
    for (let run = 0; run < runs; run++) this.count(this.play(++this.report.runs))
    return this.report
  }

  private play(run: number): Outcome {
    const { system, draft: chase } = this
    const context = new RuleContext(chase, seededDice(seedOfRun(this.seed, run), agree), null)
    this.start.restore()
    return playOut(system, chase, this.setup.tactics, (command) => {
      if (isPass(command)) finishTurn(chase, command.actor)
      else if (isCall(command)) performCall(system, context, command)
      else performAllowed(system, context, command)
      return chase
    })
  }

  private count(outcome: Outcome): void {
    const { report, opening, draft: chase, cast } = this
    for (const tally of report.outcomes) {
      if (tally.key !== outcome) continue
      tally.runs++
      tally.example ??= report.runs
    }
    // The limits that a simulation adds are no goal of the players'.
    if (havePlayersWon(this.system, { ...chase, ending: opening.ending }, outcome)) report.won++
    const length = chase.round - opening.round
    report.lengths[length] = (report.lengths[length] ?? 0) + 1
    report.vehicles.forEach((tally, index) => {
      const vehicle = findById(chase.vehicles, cast.vehicles[index]?.id ?? null)
      if (vehicle && this.system.scenario.isOut(chase, vehicle)) tally.out++
    })
    let isFatal = false
    report.people.forEach((tally, index) => {
      const [before, after] = [this.before[index], cast.people[index]]
      const harm = before && after && harmTo(after, before)
      if (harm) tally[harm]++
      isFatal ||= harm === 'dead' && this.players.has(tally.id)
    })
    if (isFatal) report.fatal++
  }
}

function agree(): boolean {
  return true
}

/** In percentage points: half the width of the 95% interval, by Wilson's score, which stays honest at 0% and 100%. */
export function marginOfError(tally: number, runs: number): string {
  const z = 1.96
  const share = tally / runs
  const margin = (z * Math.sqrt((share * (1 - share)) / runs + (z / (2 * runs)) ** 2)) / (1 + z ** 2 / runs)
  return Math.max(0.1, 100 * margin).toFixed(1)
}

/** The share of chases that took each number of rounds, shortest first. */
export function lengthsOf({ lengths, runs }: Report): Chance<number>[] {
  return lengths.flatMap((tally, index) => (tally > 0 ? { outcome: index, probability: tally / runs } : []))
}

export function meanLength(report: Report): string {
  return lengthsOf(report)
    .reduce((sum, { outcome, probability }) => sum + outcome * probability, 0)
    .toFixed(1)
}

export function medianLength({ lengths, runs }: Report): number {
  let counted = 0
  return lengths.findIndex((tally) => {
    counted += tally
    return 2 * counted >= runs
  })
}
