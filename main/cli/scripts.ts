import { seededThrower, type Thrower } from '../../app/dice/seeded'
import { inRounds, logAsText } from '../../app/encounter/transcript'
import { readScript, resultsOf, runScript, type Script } from '../../app/scripts/script'
import { readTextFile } from '../text-file'

// `motorpool play`, and what the other commands that take a script share with it.

export interface ScriptOptions {
  seed?: number
  json?: boolean
}

export function readScriptFile(file: string): Script {
  return readScript(readTextFile(file))
}

/** Without a seed, every roll must be listed in the script. */
export function throwerFor(seed: number | undefined): Thrower | null {
  return seed === undefined ? null : seededThrower(seed)
}

export function printJson(value: object): void {
  console.log(JSON.stringify(value, null, 2))
}

/** Indented rows, with the first column to the left and the others, which hold figures, to the right. */
export function columns(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0)
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column))
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0)
  return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd())
}

export function play(file: string, { seed, json }: ScriptOptions): void {
  const script = readScriptFile(file)
  const { chase, steps } = runScript(script, throwerFor(seed))
  if (json) printJson(resultsOf(script.system, chase))
  else console.log(logAsText(inRounds(script.system, chase, steps)) || 'The script has no steps.')
}
