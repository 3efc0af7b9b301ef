import type { Edit } from '../../app/campaign/edits'
import { cellWriter } from '../../app/export/cells'
import type { Choices } from '../../app/import/choices'
import { type Content, tablesOf, toolsFor } from '../../app/import/importer'
import { editOf, type Plan, planImport, type Roster, type Tools } from '../../app/import/plan'
import { previewOf, type RowPreview, rowsOf, type TablePreview } from '../../app/import/preview'
import type { Table } from '../../app/import/table'
import { outcomeOf } from '../../app/import/tally'
import type { ImportOutcome, RowPage } from '../../app/ipc/transfer'
import { systemOf } from '../../app/systems'

/** A file that has been read, and what importing it would do under the latest choices. */
export class ImportSession {
  readonly #name: string
  readonly #tables: Table[]
  readonly #tools: Tools
  #roster: Roster
  #plans: Plan[] = []

  static async open(name: string, content: Content, roster: Roster): Promise<ImportSession> {
    const tools = await toolsFor(roster.rules)
    return new ImportSession(name, tablesOf(content, roster.rules, tools), tools, roster)
  }

  private constructor(name: string, tables: Table[], tools: Tools, roster: Roster) {
    this.#name = name
    this.#tables = tables
    this.#tools = tools
    this.#roster = roster
  }

  plan(choices: Choices[]): TablePreview[] {
    this.#plans = planImport(this.#tables, choices, this.#roster, this.#tools)
    return this.#plans.map(previewOf)
  }

  rows({ table, filter, from, to }: RowPage): RowPreview[] {
    const plan = this.#plans[table]
    return plan ? rowsOf(plan, filter, from, to, cellWriter(systemOf(this.#roster.rules))) : []
  }

  /** Planned once more, against the campaign as it is now. */
  finish(choices: Choices[], roster: Roster): ImportOutcome & { edit: Edit | null } {
    this.#roster = roster
    const plans = planImport(this.#tables, choices, roster, this.#tools).filter(({ rows }) => rows.length > 0)
    const [first = null] = plans.flatMap(({ layout, rows }) => {
      const record = rows.find(({ action }) => action !== 'skip')?.record
      return record ? { kind: layout.kind, id: record.id } : []
    })
    return { edit: editOf(plans, this.#name), sentence: plans.map(outcomeOf).join(' '), first }
  }
}
