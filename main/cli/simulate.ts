import { HARMS } from '../../app/analysis/harm'
import { percent } from '../../app/analysis/percent'
import { outcomesOf, replayRun } from '../../app/analysis/run'
import { parseSetup, type Setup } from '../../app/analysis/setup'
import { marginOfError, meanLength, type Report, Simulation } from '../../app/analysis/simulation'
import { seededThrower } from '../../app/dice/seeded'
import { SIDES } from '../../app/encounter/cast'
import { playScript, readScript } from '../../app/encounter/script'
import type { System } from '../../app/encounter/system'
import { logAsText, roundsOf } from '../../app/encounter/transcript'
import { capitalised, count, feet } from '../../app/words'
import { readTextFile } from '../text-file'
import { columns } from './columns'

interface Options {
  runs: number
  seed: number
  log?: number
  json?: boolean
}

/** The script's steps are played first, and every run starts where they end. */
export function simulate(file: string, { runs, seed, log, json }: Options): void {
  const script = readScript(readTextFile(file))
  const { system } = script
  const { chase } = playScript(script, seededThrower(seed))
  const setup = parseSetup(system, chase, script)
  const start = performance.now()
  const simulation = new Simulation(system, chase, setup, seed)
  if (log !== undefined) {
    const { game, outcome } = replayRun(system, chase, setup, seed, log)
    console.log(`${logAsText(roundsOf(system, game))}\n\n${outcomesOf(system)[outcome]?.label}.`)
    return
  }
  const report = simulation.run(runs)
  const seconds = (performance.now() - start) / 1000
  if (json) console.log(JSON.stringify({ runs, seconds, ...sharesOf(report), seed, ...setup }, null, 2))
  else console.log([describeSetup(system, setup), ...tablesOf(report)].map((lines) => lines.join('\n')).join('\n\n'))
}

function sharesOf({ runs, outcomes, lengths, vehicles, people }: Report): object {
  const shares = <T extends string>(tally: Record<T, number>, keys: readonly T[]): object =>
    Object.fromEntries(keys.map((key) => [key, tally[key] / runs]))
  return {
    outcomes: Object.fromEntries(outcomes.map((outcome) => [outcome.key, outcome.runs / runs])),
    rounds: Object.fromEntries(lengths.flatMap((tally, index) => (tally > 0 ? [[index + 1, tally / runs]] : []))),
    vehicles: Object.fromEntries(vehicles.map((vehicle) => [vehicle.id, shares(vehicle, ['out'])])),
    people: Object.fromEntries(people.map((person) => [person.id, shares(person, HARMS)])),
  }
}

function describeSetup({ tactics }: System, setup: Setup): string[] {
  const distances = Object.entries(tactics.distances).flatMap(([key, { label }]) => {
    const distance = setup.ending[key]
    return typeof distance === 'number' ? `${label.toLowerCase()} ${feet(distance)}` : []
  })
  return [
    ...SIDES.map((side) => `${capitalised(side)}: ${tactics.choices[setup.tactics[side]]?.name.toLowerCase()}`),
    `Ending: ${[...distances, `at most ${count(setup.ending.rounds, 'round')}`].join(', ')}`,
  ]
}

function tablesOf(report: Report): string[][] {
  const share = (tally: number): string => percent(tally / report.runs, 1)
  const outcomes = report.outcomes
    .filter(({ runs }) => runs > 0)
    .map(({ label, runs, example }) => {
      const margin = (100 * marginOfError(runs / report.runs, report.runs)).toFixed(1)
      return [label, share(runs), `± ${margin}`, `--log ${example}`]
    })
  return [
    [`${count(report.runs, 'run')}, of ${meanLength(report).toFixed(1)} rounds on average`, ...columns(outcomes)],
    columns([['', 'out of the chase'], ...report.vehicles.map(({ name, out }) => [name, share(out)])]),
    columns([['', ...HARMS], ...report.people.map((one) => [one.name, ...HARMS.map((harm) => share(one[harm]))])]),
  ]
}
