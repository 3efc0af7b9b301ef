import type { Edit } from '../../app/campaign/edits'
import { cellWriter } from '../../app/export/cells'
import type { Choices } from '../../app/import/choices'
import type { Grid } from '../../app/import/grid'
import { type Content, gridsOf, toolsFor } from '../../app/import/importer'
import { editOf, type Plan, planImport, type Roster, type Tools } from '../../app/import/plan'
import { type GridPreview, previewOf, type RowPreview, rowsOf } from '../../app/import/preview'
import { outcomeOf } from '../../app/import/tally'
import type { ImportOutcome, RowPage } from '../../app/ipc/transfer'
import { systemOf } from '../../app/systems'

/** A file that has been read, and what importing it would do under the latest choices. */
export class ImportSession {
  readonly #name: string
  readonly #grids: Grid[]
  readonly #tools: Tools
  #roster: Roster
  #plans: Plan[] = []

  static async open(name: string, content: Content, roster: Roster): Promise<ImportSession> {
    const tools = await toolsFor(roster.rules)
    return new ImportSession(name, gridsOf(content, roster.rules, tools), tools, roster)
  }

  private constructor(name: string, grids: Grid[], tools: Tools, roster: Roster) {
    this.#name = name
    this.#grids = grids
    this.#tools = tools
    this.#roster = roster
  }

  plan(choices: Choices[]): GridPreview[] {
    this.#plans = planImport(this.#grids, choices, this.#roster, this.#tools)
    return this.#plans.map(previewOf)
  }

  rows({ grid, filter, from, to }: RowPage): RowPreview[] {
    const plan = this.#plans[grid]
    return plan ? rowsOf(plan, filter, from, to, cellWriter(systemOf(this.#roster.rules))) : []
  }

  /** Planned once more, against the campaign as it is now. */
  finish(choices: Choices[], roster: Roster): ImportOutcome & { edit: Edit | null } {
    this.#roster = roster
    const plans = planImport(this.#grids, choices, roster, this.#tools).filter(({ rows }) => rows.length > 0)
    const [first = null] = plans.flatMap(({ layout, rows }) => {
      const record = rows.find(({ action }) => action !== 'skip')?.record
      return record ? { kind: layout.kind, id: record.id } : []
    })
    return { edit: editOf(plans, this.#name), sentence: plans.map(outcomeOf).join(' '), first }
  }
}
