import type { Edit } from '../../app/campaign/edits'
import { cellWriter } from '../../app/export/cells'
import type { Choices } from '../../app/import/choices'
import { editOf, type Plan, planImport, type Roster } from '../../app/import/plan'
import { type GridPreview, previewOf, type RowPreview, rowsOf } from '../../app/import/preview'
import { importedInWords } from '../../app/import/tally'
import { isObject, parseJson } from '../../app/input/json'
import { checkFileSize } from '../../app/input/limits'
import { orRefusal, Refusal } from '../../app/input/refusal'
import type { ImportResult, OpenedImport, RowPage } from '../../app/ipc/transfer'
import { systemOf } from '../../app/systems'
import { readUserFile } from '../text-file'
import { serveByName } from '../workers'
import { type OpenedFile, openFile } from './content'
import { exportText } from './export-text'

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
  finish(choices: Choices[], roster: Roster): ImportResult & { edit: Edit | null } {
    const { name, grids, tools, encoding } = opened()
    const plans = planImport(grids, choices, roster, tools)
    const [first = null] = plans.flatMap(({ spec, rows }) => {
      const record = rows.find(({ action }) => action !== 'skip')?.record
      return record ? { kind: spec.kind, id: record.id } : []
    })
    const sentence = plans.flatMap((plan) => (plan.rows.length > 0 ? importedInWords(plan) : [])).join(' ')
    return { edit: editOf(plans, name, encoding || undefined), sentence, first }
  },
  export: exportText,
}

serveByName(jobs)

export type Source = { path: string } | { bytes: Uint8Array } | { text: string }

function readSource(source: Source): Buffer | string {
  if ('text' in source) return source.text
  return 'path' in source ? readUserFile(source.path) : Buffer.from(source.bytes)
}

/** The keys of a file that holds a cast and nothing more, as that of one vehicle does. */
const CAST_KEYS = new Set(['rules', 'vehicles', 'people'])

/** The source's text if it is an encounter file, and otherwise null. */
function encounterTextOf(source: Source): string | null {
  const text = readSource(source).toString().trim()
  const json = text.startsWith('{') && text.includes('"rules"') && orRefusal(() => parseJson(text, ''))
  if (!isObject(json) || !('rules' in json && 'vehicles' in json) || 'format' in json) return null
  return Object.keys(json).every((key) => CAST_KEYS.has(key)) ? null : text
}
