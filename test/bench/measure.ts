import { execFileSync } from 'node:child_process'

export interface Side {
  name: string
  value: number
}

/** One line of the report. Its ratio is `subject.value / baseline.value`. */
export interface Comparison {
  what: string
  unit: string
  subject: Side
  baseline: Side
  goal?: { atMost: number } | { atLeast: number }
}

/** A file in rows/ exports one of these as `row`. */
export type Row = () => Promise<Comparison[]>

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
}

export async function millisecondsOf(work: () => unknown) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Takes each side's measurement in turn, so that a busy machine slows all alike. Drops the first round. */
export async function inTurns<Name extends string, Sample>(
  rounds: number,
  sides: Record<Name, () => Sample | Promise<Sample>>,
) {
  const names = Object.keys(sides) as Name[]
  const samples = Object.fromEntries(names.map((name) => [name, []])) as Record<Name, Sample[]>
  for (let round = 0; round <= rounds; round++) {
    for (const name of names) {
      const sample = await sides[name]()
      if (round > 0) samples[name].push(sample)
    }
  }
  return samples
}

/** The median time of each piece of work, in milliseconds, taken in turns. */
export async function timeSideBySide<Name extends string>(rounds: number, sides: Record<Name, () => unknown>) {
  const timed = Object.entries<() => unknown>(sides).map(([name, work]) => [name, () => millisecondsOf(work)])
  const samples = Object.entries<number[]>(await inTurns(rounds, Object.fromEntries(timed)))
  return Object.fromEntries(samples.map(([name, times]) => [name, median(times)])) as Record<Name, number>
}

/** Calls a function that rows/ROW.ts exports, in a process of its own. Arguments and result travel as JSON. */
export function inOwnProcess<Result>(row: string, exported: string, ...args: unknown[]): Result {
  const command = ['--expose-gc', process.argv[1], '--call', row, exported, JSON.stringify(args)]
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }))
}
