import { basename } from 'node:path'
import { SPEED_UNITS, unitNamed } from '../../app/cells/speed'
import type { ImportQuestion } from '../../app/import/columns/recognise'
import { headerList } from '../../app/import/grid'
import { choicesFrom, type Options } from '../../app/import/options'
import { editOf, type Plan, planImport } from '../../app/import/plan'
import { reportOf } from '../../app/import/report'
import { counted, importedInWords } from '../../app/import/tally'
import { Refusal } from '../../app/input/refusal'
import { isExportedCampaign } from '../../app/ipc/transfer'
import { listed, quoted } from '../../app/text/words'
import { editCampaign } from '../storage/edit-once'
import { readUserFile } from '../text-file'
import { openFile } from '../transfer/content'

const CHANGED = { update: 'update', copy: 'add', skip: 'skip' } as const
const LEFT_BEHIND = 'Its crews, encounters, history, money, templates and pictures are left out. Open it to have them.'

interface Flags extends Omit<Options, 'changed' | 'speedUnit'> {
  speedUnit?: string
  encoding?: string
  changed?: keyof typeof CHANGED
}

export async function importFile(folder: string, file: string, flags: Flags): Promise<void> {
  const speedUnit = unitNamed(flags.speedUnit ?? '')
  if (flags.speedUnit !== undefined && !speedUnit) {
    throw new Refusal(`--speed-unit takes ${listed(SPEED_UNITS, 'or')}, not ${quoted(flags.speedUnit)}.`)
  }
  const bytes = readUserFile(file)
  const options = { ...flags, speedUnit, changed: flags.changed && CHANGED[flags.changed] }
  let plans: Plan[] = []
  await editCampaign(folder, async (campaign) => {
    const { grids, tools, encoding } = await openFile(bytes, campaign, flags.encoding)
    plans = planImport(grids, choicesFrom(options, grids, tools.specs), campaign, tools)
    const wanted = plans.filter((plan) => !plan.leftOut)
    checkReadable(wanted)
    return editOf(wanted, basename(file), encoding || undefined)
  })
  const reports = plans.map((plan) => reportText(plan, plans.length > 1, options.changed === undefined))
  console.log([...reports, ...(isExportedCampaign(file) ? [LEFT_BEHIND] : [])].join('\n\n'))
}

/** One sheet of notes does not stop the rest of a workbook. */
function checkReadable(plans: Plan[]): void {
  const [first] = plans
  if (!first || plans.some(({ rows }) => rows.some(({ draft }) => draft.oddity === null))) return
  const asking = plans.toSorted((a, b) => b.mapping.columns.size - a.mapping.columns.size)[0] ?? first
  if (asking.mapping.questions.length > 0) throw new Refusal(questionText(asking))
  const { draft } = asking.rows[0] ?? {}
  throw new Refusal(`No row can be imported: row ${draft?.row.number} ${draft?.oddity}.`)
}

function remedyFor({ field, column }: ImportQuestion): string {
  if (field === 'name') return 'name its column with --map name=COLUMN'
  const remedy = 'name its column with --map maxSpeed=COLUMN, or take speeds from templates with --map maxSpeed='
  return column === undefined ? remedy : `say its unit with --speed-unit (squares is the d20 scale), ${remedy}`
}

function questionText({ mapping, survey }: Plan): string {
  const asked = mapping.questions.map((question) => `${question.why}; ${remedyFor(question)}`)
  const people = mapping.questions.some(({ field }) => field === 'maxSpeed') ? ' (for people, add --as people)' : ''
  return `${asked.join('. ')}${people}. The columns are ${listed(headerList(survey.grid))}.`
}

function reportText(plan: Plan, titled: boolean, offerChoice: boolean): string {
  const { title } = plan.survey.grid
  const sheet = titled && title ? `List ${quoted(title)}: ` : ''
  if (plan.leftOut)
    return `${sheet}Left out ${counted(plan.survey.grid.rows.length, plan.spec.kind)}; add --as ${plan.spec.kind} to import them.`
  const why = plan.mapping.questions.map((question) => question.why).join('. ')
  if (why) return `${sheet}Left out. ${why}. To be told how to import it, put it in a file of its own.`
  const sections = reportOf(plan, ({ key, label }) => `${label} (${key})`).map(({ heading, lines }) => {
    const hints = [
      heading === 'Columns' &&
        [...plan.mapping.remarks.values()].some((why) => !why.startsWith('it does not fit')) &&
        'To use one anyway, add --map FIELD=COLUMN, such as --map maxHp=HP.',
      heading === 'Changed' && offerChoice && 'Choose with --changed update, copy or skip.',
    ]
    return [`${heading}:`, ...lines, ...hints.filter(Boolean)].join('\n  ')
  })
  return [sheet + importedInWords(plan), ...sections].join('\n')
}
