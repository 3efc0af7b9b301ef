import type { Chase } from '../encounter/chase'
import type { System } from '../encounter/system'
import { parseSetup } from './setup'
import { withSides } from './sides'
import { type Report, Simulation } from './simulation'

export const FORECAST_SEED = 1
const RUNS_AS_PREPARED = 2_000
const RUNS_BEFORE_THE_PLOT = 100
const SHARE_FOR_A_POINT = 0.25
/** A plot of fewer runs a point would jump about. */
const LEAST_PLOTTED_RUNS = 60

/** How often the players win when an encounter is made so. */
const DIFFICULTIES = { Hard: 0.3, Even: 0.5, Easy: 0.8 }
/** A chance that is further than this from its aim does not deserve the name. */
const NEAR_ENOUGH = 0.1

/** How often the players win with the encounter's dial at `value`. */
export interface PlotPoint {
  value: number
  chance: number
}

export interface Forecast {
  report: Report
  /** Least value first. It is empty at first, and for an encounter with nothing to vary. */
  plot: PlotPoint[]
  done: boolean
}

/** The other ways in which the encounter might have been prepared. */
interface Variants {
  now: number
  values: readonly number[]
  chaseAt(value: number): Chase
}

/** The encounter as it is prepared, and as it would be with other values of its dial. All have the same dice. */
export class Forecaster {
  private readonly prepared: Simulation
  private readonly others: number[]
  /** Made one at a time, so that the first figure does not wait for them. */
  private readonly points: { value: number; simulation: Simulation }[] = []

  constructor(
    private readonly system: System,
    opening: Chase,
    private readonly tactics: unknown,
    private readonly variants: Variants | null,
  ) {
    this.prepared = this.simulationOf(opening)
    this.others = variants?.values.filter((value) => value !== variants.now) ?? []
  }

  get done(): boolean {
    return this.prepared.report.runs >= RUNS_AS_PREPARED
  }

  /** Plays a run of the encounter as it is, and every so often one of each variant. */
  step(): void {
    const { runs } = this.prepared.run(1)
    const { variants, points } = this
    if (!variants || runs < RUNS_BEFORE_THE_PLOT) return
    const value = this.others.pop()
    if (value !== undefined) points.push({ value, simulation: this.simulationOf(variants.chaseAt(value)) })
    for (const { simulation } of points) {
      if (simulation.report.runs < Math.max(LEAST_PLOTTED_RUNS, runs * SHARE_FOR_A_POINT)) simulation.run(1)
    }
  }

  forecast(): Forecast {
    const { prepared, variants, done } = this
    const points =
      variants && this.others.length === 0 ? [...this.points, { value: variants.now, simulation: prepared }] : []
    const plot = points.map(({ value, simulation: { report } }) => ({ value, chance: report.won / report.runs }))
    const isPlotted = points.every(({ simulation }) => simulation.report.runs >= LEAST_PLOTTED_RUNS)
    return { report: prepared.report, plot: isPlotted ? plot.sort((one, other) => one.value - other.value) : [], done }
  }

  private simulationOf(given: Chase): Simulation {
    const { system, tactics } = this
    const { chase } = withSides(system, given)
    return new Simulation(system, chase, parseSetup(system, chase, { tactics }), FORECAST_SEED)
  }
}

/** Each difficulty with the value of the dial that gives it, if any does. There are none until there is a plot. */
export function difficultiesOn(plot: readonly PlotPoint[], step: number): { name: string; point: PlotPoint | null }[] {
  return Object.entries(DIFFICULTIES).flatMap(([name, chance]) => {
    const point = pointNearest(plot, chance, step)
    return point ? { name, point: Math.abs(point.chance - chance) < NEAR_ENOUGH ? point : null } : []
  })
}

/** The multiple of `step` at which the plot comes nearest to this chance. */
function pointNearest(plot: readonly PlotPoint[], chance: number, step: number): PlotPoint | undefined {
  let nearest = plot[0]
  for (const [index, to] of plot.entries()) {
    const from = plot[index - 1]
    if (!from) continue
    for (let value = step * Math.ceil(from.value / step); value <= to.value; value += step) {
      const here = from.chance + ((to.chance - from.chance) * (value - from.value)) / (to.value - from.value)
      if (nearest && Math.abs(here - chance) < Math.abs(nearest.chance - chance)) nearest = { value, chance: here }
    }
  }
  return nearest
}
