import { oddsOf } from '../../app/analysis/odds'
import { outlookOf } from '../../app/analysis/outlook'
import { replayRun } from '../../app/analysis/run'
import { Simulation } from '../../app/analysis/simulation'
import type { System } from '../../app/encounter/system'
import { systemOf } from '../../app/systems'
import type { Job, Jobs } from './jobs'

const MS_BETWEEN_REPORTS = 100

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  const system = systemOf(job.rules)
  if (job.kind === 'simulate') simulate(system, job)
  else if (job.kind === 'odds') postMessage(foresee(system, job))
  else {
    const { game, outcome } = replayRun(system, job.chase, job.setup, job.seed, job.run)
    postMessage({ steps: game.play.steps, outcome })
  }
})

function foresee(system: System, { chase, command }: Jobs['odds']['question']): Jobs['odds']['answer'] {
  let assumed: string | null = null
  const odds = oddsOf(system, chase, command, (offer) => {
    if (offer.isCall) return false
    assumed ??= offer.question().topic
    return true
  })
  return { ...outlookOf(system, odds), assumed }
}

function simulate(system: System, { chase, setup, seed, runs }: Jobs['simulate']['question']): void {
  const simulation = new Simulation(system, chase, setup, seed)
  const { report } = simulation
  while (report.runs < runs) {
    const until = performance.now() + MS_BETWEEN_REPORTS
    while (report.runs < runs && performance.now() < until) simulation.run(1)
    postMessage(report)
  }
}
