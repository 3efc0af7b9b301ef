import { type Forecast, Forecaster } from '../../app/analysis/forecast'
import { oddsOf, roughOdds } from '../../app/analysis/odds'
import { outlookOf } from '../../app/analysis/outlook'
import { replayRun } from '../../app/analysis/run'
import { type Report, Simulation } from '../../app/analysis/simulation'
import { dialOf } from '../../app/campaign/planning/difficulty'
import { resolvePlan } from '../../app/campaign/planning/plan'
import type { Offer } from '../../app/dice/port'
import type { System } from '../../app/encounter/system'
import { Refusal } from '../../app/input/refusal'
import { systemOf } from '../../app/systems'
import type { Job, Jobs, Reply } from './jobs'

const MS_BETWEEN_REPORTS = 80

let nextStep: ReturnType<typeof setTimeout> | undefined

// A job gives way to the next message after each answer, so a question that is no longer wanted is soon dropped.
addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  const answers = answersTo(systemOf(job.rules), job)
  const reply = (answer: Reply['answer']): void => postMessage({ number: job.number, answer })
  function step(): void {
    try {
      const { done, value } = answers.next()
      if (done) return
      reply(value)
      nextStep = setTimeout(step)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      reply(null)
    }
  }
  clearTimeout(nextStep)
  nextStep = setTimeout(step)
})

function* answersTo(system: System, job: Job): Generator<Reply['answer'], void> {
  if (job.kind === 'simulate') yield* simulate(system, job)
  else if (job.kind === 'forecast') yield* forecast(system, job)
  else if (job.kind === 'odds') yield foresee(system, job)
  else {
    const { game, outcome } = replayRun(system, job.chase, job.setup, job.seed, job.run)
    yield { steps: game.play.steps, outcome }
  }
}

function foresee(system: System, { chase, command, rough }: Jobs['odds']['question']): Jobs['odds']['answer'] | null {
  let assumed: string | null = null
  function accepts(offer: Offer): boolean {
    if (offer.isCall) return false
    assumed ??= offer.question().topic
    return true
  }
  const odds = (rough ? roughOdds : oddsOf)(system, chase, command, accepts)
  return odds && { ...outlookOf(system, odds), assumed }
}

function* simulate(system: System, { chase, setup, seed, runs }: Jobs['simulate']['question']): Generator<Report> {
  const simulation = new Simulation(system, chase, setup, seed)
  const { report } = simulation
  while (report.runs < runs) {
    const until = performance.now() + MS_BETWEEN_REPORTS
    while (report.runs < runs && performance.now() < until) simulation.run(1)
    yield report
  }
}

function* forecast(system: System, { garage, plan }: Jobs['forecast']['question']): Generator<Forecast> {
  const { opening } = resolvePlan(garage, plan)
  const dial = dialOf(system, plan, opening)
  const forecaster = new Forecaster(
    system,
    opening,
    plan.tactics,
    dial && { ...dial, chaseAt: (value) => resolvePlan(garage, dial.turnedTo(value)).opening },
  )
  while (!forecaster.done) {
    const until = performance.now() + MS_BETWEEN_REPORTS
    do forecaster.step()
    while (!forecaster.done && performance.now() < until)
    yield forecaster.forecast()
  }
}
