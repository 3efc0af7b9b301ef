import { applyEdit } from '../../../app/campaign/apply'
import { type Campaign, newCampaign } from '../../../app/campaign/campaign'
import { editSchema } from '../../../app/campaign/edits'
import type { Choices } from '../../../app/import/choices'
import { gridsOf, toolsFor } from '../../../app/import/importer'
import { choicesFrom, type Options } from '../../../app/import/options'
import { editOf, planImport } from '../../../app/import/plan'
import { reportOf } from '../../../app/import/report'
import { importedInWords } from '../../../app/import/tally'
import type { SystemId } from '../../../app/systems'

const TOOLS = { 'old-school': await toolsFor('old-school'), 'cyber-pulp': await toolsFor('cyber-pulp') }

interface Extras extends Options {
  into?: Campaign
  rules?: SystemId
  rows?: Choices['rows']
}

export function gridsIn(text: string, rules: SystemId = 'old-school') {
  return gridsOf({ text }, rules, TOOLS[rules])
}

/** Imports a file's text, or a value as JSON, in memory. */
export function bringIn(file: string | object, { rules = 'old-school', rows, ...extras }: Extras = {}) {
  const { into = newCampaign('Test', rules), ...options } = extras
  const tools = TOOLS[into.rules]
  const grids = gridsIn(typeof file === 'string' ? file : JSON.stringify(file), into.rules)
  const choices = choicesFrom(options, grids, tools.specs).map((one) => ({ ...one, rows }))
  const plans = planImport(grids, choices, into, tools)
  const edit = editOf(plans, 'a file')
  const circumstances = { now: '2027-01-01T00:00:00.000Z', thrower: () => 1 }
  const campaign = edit ? applyEdit(into, editSchema.parse(edit), circumstances).campaign : into
  return {
    campaign,
    vehicles: campaign.vehicles,
    people: campaign.people,
    questions: plans.flatMap(({ mapping }) => mapping.questions),
    outcome: plans.map(importedInWords).join(' '),
    report: plans
      .flatMap((plan) => reportOf(plan, ({ key, label }) => `${label} (${key})`).flatMap(({ lines }) => lines))
      .join('\n'),
  }
}

export const lines = (...rows: string[]) => `${rows.join('\n')}\n`
