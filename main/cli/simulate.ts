import { HARMS } from '../../app/analysis/harm'
import { percent } from '../../app/analysis/percent'
import { replayRun } from '../../app/analysis/run'
import { describeSetup, parseSetup } from '../../app/analysis/setup'
import { withSides } from '../../app/analysis/sides'
import { lengthsOf, marginOfError, meanLength, type Report, Simulation } from '../../app/analysis/simulation'
import { seededThrower } from '../../app/dice/seeded'
import { OUTCOME_WORDS } from '../../app/encounter/ending'
import { logAsText, roundsOf } from '../../app/encounter/transcript'
import { runScript } from '../../app/scripts/script'
import { count } from '../../app/text/words'
import { columns, printJson, readScriptFile } from './scripts'

interface Options {
  runs: number
  seed: number
  log?: number
  json?: boolean
}

/** The script's steps are played first, and every run starts where they end. */
export function simulate(file: string, { runs, seed, log, json }: Options): void {
  const script = readScriptFile(file)
  const { system } = script
  const { chase, choice } = withSides(system, runScript(script, seededThrower(seed)).chase)
  const setup = parseSetup(system, chase, script)
  const start = performance.now()
  const simulation = new Simulation(system, chase, setup, seed)
  if (choice && !json) console.log(choice)
  if (log !== undefined) {
    const { game, outcome } = replayRun(system, chase, setup, seed, log)
    console.log(`${logAsText(roundsOf(system, game))}\n\n${OUTCOME_WORDS[outcome].label}.`)
    return
  }
  const report = simulation.run(runs)
  const seconds = (performance.now() - start) / 1000
  const quarry = chase.vehicles.filter(({ side }) => side === 'quarry').map(({ id }) => id)
  if (json) printJson({ runs, seconds, ...sharesOf(report), seed, quarry, ...setup })
  else console.log([describeSetup(system, setup), ...tablesOf(report)].map((lines) => lines.join('\n')).join('\n\n'))
}

function sharesOf(report: Report): object {
  const { runs, outcomes, vehicles, people } = report
  const shares = <T extends string>(tally: Record<T, number>, keys: readonly T[]): object =>
    Object.fromEntries(keys.map((key) => [key, tally[key] / runs]))
  return {
    outcomes: Object.fromEntries(outcomes.map((outcome) => [outcome.key, outcome.runs / runs])),
    players: shares(report, ['won', 'fatal']),
    rounds: Object.fromEntries(lengthsOf(report).map(({ outcome, probability }) => [outcome, probability])),
    vehicles: Object.fromEntries(vehicles.map((vehicle) => [vehicle.id, shares(vehicle, ['out'])])),
    people: Object.fromEntries(people.map((person) => [person.id, shares(person, HARMS)])),
  }
}

function tablesOf(report: Report): string[][] {
  const share = (tally: number): string => percent(tally / report.runs, 1)
  const outcomes = report.outcomes
    .filter(({ runs }) => runs > 0)
    .map(({ label, runs, example }) => [
      label,
      share(runs),
      `± ${marginOfError(runs, report.runs)}`,
      `--log ${example}`,
    ])
  return [
    [`${count(report.runs, 'run')}, of ${meanLength(report)} rounds on average`, ...columns(outcomes)],
    [`The players win ${share(report.won)}, and one of them dies in ${share(report.fatal)}.`],
    columns([['', 'out of the chase'], ...report.vehicles.map(({ name, out }) => [name, share(out)])]),
    columns([['', ...HARMS], ...report.people.map((one) => [one.name, ...HARMS.map((harm) => share(one[harm]))])]),
  ]
}
