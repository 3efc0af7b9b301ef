import type { LogLine } from '../../app/encounter/log'

/** A line with the deeper ones that follow it. */
export interface Branch {
  line: LogLine
  under: LogLine[]
}

/** The branches in their order, with neighbours that come from one rule kept together. */
export function runsOf(lines: readonly LogLine[]): Branch[][] {
  const runs: Branch[][] = []
  for (const line of lines) {
    const run = runs.at(-1)
    const last = run?.at(-1)
    if (last && line.depth > last.line.depth) last.under.push(line)
    else if (run && last?.line.rule === line.rule) run.push({ line, under: [] })
    else runs.push([{ line, under: [] }])
  }
  return runs
}
