import { freeze, produce } from 'immer'
import { isPass, playOut, seedOfRun } from '../../../app/analysis/run'
import { parseSetup } from '../../../app/analysis/setup'
import { Simulation } from '../../../app/analysis/simulation'
import { seededDice } from '../../../app/dice/seeded'
import { RuleContext } from '../../../app/encounter/context'
import { finishTurn } from '../../../app/encounter/turns'
import { parseScript } from '../../../app/scripts/script'
import { fourCarsOnARoute, fourPulpCars, manyCars } from '../../app/analysis/scenes'
import { inOwnProcess, inTurns, median, type Row } from '../measure'

const SEED = 1
const SCENES = {
  'Old School': fourCarsOnARoute,
  'Cyber-Pulp': fourPulpCars,
  ten: () => manyCars(10),
  hundred: () => manyCars(100),
}

function scene(rules: string) {
  const script = parseScript(SCENES[rules]())
  const { system, opening } = script
  return { system, opening, setup: parseSetup(system, opening, script) }
}

/** Microseconds a chase, after a warm-up of a fifth as many. */
function pace(runs: number, playOne: (run: number) => void) {
  const warmUp = runs / 5
  for (let run = 1; run <= warmUp; run++) playOne(run)
  const start = performance.now()
  for (let run = warmUp + 1; run <= warmUp + runs; run++) playOne(run)
  return ((performance.now() - start) * 1000) / runs
}

export function simulated(rules: string, runs: number) {
  const { system, opening, setup } = scene(rules)
  const simulation = new Simulation(system, opening, setup, SEED)
  return pace(runs, () => simulation.run(1))
}

/** The same rules, tactics and dice, with no log, but each command goes through a reducer. Tactics read plain state. */
export function throughImmer(rules: string, runs: number) {
  const { system, opening, setup } = scene(rules)
  const start = freeze({ ...opening, ending: setup.ending }, true)
  return pace(runs, (run) => {
    const dice = seededDice(seedOfRun(SEED, run), () => true)
    let chase = start
    playOut(system, start, setup.tactics, (command) => {
      chase = produce(chase, (draft) => {
        if (isPass(command)) finishTurn(draft, command.actor)
        else system.perform(new RuleContext(draft, dice, null), command)
      })
      return chase
    })
  })
}

export function megabytesAfter(rules: string, runs: number) {
  const { system, opening, setup } = scene(rules)
  const simulation = new Simulation(system, opening, setup, SEED)
  simulation.run(runs)
  globalThis.gc()
  const { heapUsed } = process.memoryUsage()
  // Still in use, so that all it holds has been counted.
  simulation.run(1)
  return heapUsed / 2 ** 20
}

const own = (exported: string, rules: string, runs: number) => inOwnProcess<number>('simulation', exported, rules, runs)

async function growth() {
  const { ten, hundred } = await inTurns(3, {
    ten: () => own('simulated', 'ten', 3_000),
    hundred: () => own('simulated', 'hundred', 300),
  })
  return {
    what: 'five simulated rounds on a route',
    unit: 'µs',
    subject: { name: '100 vehicles', value: median(hundred) },
    baseline: { name: '10 vehicles', value: median(ten) },
    goal: { atMost: 15 },
  }
}

async function againstImmer(rules: string, what: string, atLeast: number) {
  const { ours, immer } = await inTurns(3, {
    ours: () => own('simulated', rules, 8_000),
    immer: () => own('throughImmer', rules, 500),
  })
  return {
    what: `${rules}: four cars, eight people and ten rounds ${what}`,
    unit: 'µs',
    subject: { name: 'an Immer reducer', value: median(immer) },
    baseline: { name: 'simulation', value: median(ours) },
    goal: { atLeast },
  }
}

export const row: Row = async () => [
  await againstImmer('Old School', 'on a route, by the usual tactic', 30),
  await againstImmer('Cyber-Pulp', 'of shooting', 20),
  await growth(),
  {
    what: 'heap in use after a simulation',
    unit: 'MB',
    subject: { name: '50,000 runs', value: own('megabytesAfter', 'Old School', 50_000) },
    baseline: { name: '5,000 runs', value: own('megabytesAfter', 'Old School', 5_000) },
    goal: { atMost: 1.1 },
  },
]
