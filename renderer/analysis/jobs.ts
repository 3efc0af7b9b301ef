import type { Forecast } from '../../app/analysis/forecast'
import type { Outlook } from '../../app/analysis/outlook'
import type { Setup } from '../../app/analysis/setup'
import type { Report } from '../../app/analysis/simulation'
import type { Garage, Plan } from '../../app/campaign/planning/plan'
import type { Chase } from '../../app/encounter/chase'
import type { Command } from '../../app/encounter/context'
import type { Outcome } from '../../app/encounter/ending'
import type { Step } from '../../app/encounter/step'
import type { SystemId } from '../../app/systems'

/** All that decides how a simulation's runs go. */
export interface Trial {
  chase: Chase
  setup: Setup
  seed: number
}

/** What the worker can be asked, and what it answers. A simulation or a forecast answers again and again, until it has all its runs. */
export interface Jobs {
  /** `assumed` is the topic of an offer that players were taken to accept. */
  odds: {
    question: { chase: Chase; command: Command; rough: boolean }
    answer: Outlook & { assumed: string | null }
  }
  simulate: { question: Trial & { runs: number }; answer: Report }
  forecast: { question: { garage: Garage; plan: Plan }; answer: Forecast }
  replay: { question: Trial & { run: number }; answer: { steps: Step[]; outcome: Outcome } }
}

export type Job = {
  [Kind in keyof Jobs]: { number: number; kind: Kind; rules: SystemId } & Jobs[Kind]['question']
}[keyof Jobs]

/** An answer to the job of that number. */
export interface Reply<Kind extends keyof Jobs = keyof Jobs> {
  number: number
  answer: Jobs[Kind]['answer'] | null
}
