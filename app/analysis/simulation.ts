import type { Chance } from '../dice/distribution'
import { seededDice } from '../dice/seeded'
import type { Chase } from '../encounter/chase'
import { RuleContext } from '../encounter/context'
import type { System } from '../encounter/system'
import type { Outcome } from '../encounter/tactics'
import { finishTurn } from '../encounter/turns'
import { Refusal } from '../input/refusal'
import { type Harm, harmTo } from './harm'
import { isPass, outcomesOf, playOut, seedOfRun } from './run'
import type { Setup } from './setup'
import { copyOf, Snapshot } from './snapshot'

/** Counts of runs. Its size does not grow with their number. */
export interface Report {
  runs: number
  /** `example` is the first run that ended so. */
  outcomes: (Outcome & { key: string; runs: number; example: number | null })[]
  /** The first is for chases that took one round. */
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

  constructor(
    private readonly system: System,
    private readonly opening: Chase,
    private readonly setup: Setup,
    private readonly seed: number,
  ) {
    const refusal = whyNotSimulate(opening)
    if (refusal) throw new Refusal(refusal)
    this.draft = copyOf(opening)
    this.start = new Snapshot(this.draft)
    this.report = {
      runs: 0,
      outcomes: Object.entries(outcomesOf(system)).map(([key, one]) => ({ ...one, key, runs: 0, example: null })),
      lengths: new Array(setup.ending.rounds).fill(0),
      vehicles: opening.vehicles.map(({ id, name }) => ({ id, name, out: 0 })),
      people: opening.people.map(({ id, name }) => ({ id, name, hurt: 0, out: 0, dead: 0 })),
    }
  }

  /** Adds this many runs to the report. */
  run(runs: number): Report {
    for (let run = 0; run < runs; run++) this.count(this.play(++this.report.runs))
    return this.report
  }

  private play(run: number): string {
    const { system, draft: chase } = this
    const context = new RuleContext(chase, seededDice(seedOfRun(this.seed, run), agree), null)
    this.start.restore()
    return playOut(system, chase, this.setup, (command) => {
      if (isPass(command)) finishTurn(chase, command.actor)
      else system.perform(context, command)
      return chase
    })
  }

  private count(ending: string): void {
    const { report, opening } = this
    const chase = this.draft
    for (const outcome of report.outcomes) {
      if (outcome.key !== ending) continue
      outcome.runs++
      outcome.example ??= report.runs
    }
    const length = chase.round - opening.round - 1
    report.lengths[length] = (report.lengths[length] ?? 0) + 1
    report.vehicles.forEach((tally, index) => {
      const vehicle = chase.vehicles[index]
      if (vehicle && this.system.tactics.isOut(chase, vehicle)) tally.out++
    })
    report.people.forEach((tally, index) => {
      const before = opening.people[index]
      const after = chase.people[index]
      const harm = before && after && harmTo(after, before)
      if (harm) tally[harm]++
    })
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
  return lengths.flatMap((tally, index) => (tally > 0 ? { outcome: index + 1, probability: tally / runs } : []))
}

export function meanLength(report: Report): string {
  return lengthsOf(report)
    .reduce((sum, { outcome, probability }) => sum + outcome * probability, 0)
    .toFixed(1)
}
