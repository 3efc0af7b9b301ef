import type { Edit } from '../../app/campaign/edits'
import { cellWriter } from '../../app/export/cells'
import type { Choices } from '../../app/import/choices'
import { editOf, type Plan, planImport, type Roster } from '../../app/import/plan'
import { type GridPreview, previewOf, type RowPreview, rowsOf } from '../../app/import/preview'
import { outcomeOf } from '../../app/import/tally'
import { checkFileSize } from '../../app/input/limits'
import { Refusal } from '../../app/input/refusal'
import type { ImportOutcome, OpenedImport, RowPage } from '../../app/ipc/transfer'
import { systemOf } from '../../app/systems'
import { serveByName } from '../workers'
import { type OpenedFile, openFile } from './content'
import { exportText } from './export-text'
import { encounterTextOf, readSource, type Source } from './source'

export type Jobs = typeof jobs

/** The file being previewed, and what importing it would do under the latest choices. */
let session: (OpenedFile & { name: string; source: Buffer | string; roster: Roster; plans: Plan[] }) | undefined

function opened(): NonNullable<typeof session> {
  if (session) return session
  throw new Refusal('The import was interrupted, and nothing was changed. Choose the file again.')
}

async function start(name: string, source: Buffer | string, roster: Roster, encoding?: string): Promise<OpenedImport> {
  checkFileSize(name, source.length)
  session = { ...(await openFile(source, roster, encoding)), name, source, roster, plans: [] }
  return { name, encoding: session.encoding, grids: jobs.plan([]) }
}

const jobs = {
  open: (name: string, source: Source, roster: Roster): Promise<OpenedImport> =>
    start(name, readSource(source), roster),
  encounterTextOf,
  decode: (encoding: string): Promise<OpenedImport> => start(opened().name, opened().source, opened().roster, encoding),
  plan(choices: Choices[]): GridPreview[] {
    const { grids, roster, tools } = opened()
    opened().plans = planImport(grids, choices, roster, tools)
    return opened().plans.map(previewOf)
  },
  rows({ grid, filter, from, to }: RowPage): RowPreview[] {
    const plan = opened().plans[grid]
    return plan
      ? rowsOf(
          plan,
          filter,
          from,
          to,
          cellWriter(systemOf(opened().roster.rules), (id) => plan.seating.nameOf(id)),
        )
      : []
  },
  /** Planned once more, against the campaign as it is now. */
  finish(choices: Choices[], roster: Roster): ImportOutcome & { edit: Edit | null } {
    const { name, grids, tools, encoding } = opened()
    const plans = planImport(grids, choices, roster, tools)
    const [first = null] = plans.flatMap(({ layout, rows }) => {
      const record = rows.find(({ action }) => action !== 'skip')?.record
      return record ? { kind: layout.kind, id: record.id } : []
    })
    const sentence = plans.flatMap((plan) => (plan.rows.length > 0 ? outcomeOf(plan) : [])).join(' ')
    return { edit: editOf(plans, name, encoding || undefined), sentence, first }
  },
  export: exportText,
}

serveByName(jobs)
