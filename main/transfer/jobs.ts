import type { Campaign } from '../../app/campaign/campaign'
import type { Export, ExportFormat } from '../../app/export/subjects'
import type { Choices } from '../../app/import/choices'
import type { Roster } from '../../app/import/plan'
import type { GridPreview } from '../../app/import/preview'
import type { RowPage } from '../../app/ipc/transfer'
import type { ImportSession } from './session'

export type Source = { path: string } | { bytes: Uint8Array } | { text: string }

/** What the transfer thread can be asked, and its answers. */
export interface Jobs {
  open(name: string, source: Source, roster: Roster): Promise<GridPreview[]>
  plan(choices: Choices[]): GridPreview[]
  rows(page: RowPage): ReturnType<ImportSession['rows']>
  finish(choices: Choices[], roster: Roster): ReturnType<ImportSession['finish']>
  export(folder: string, campaign: Campaign, what: Export, format: ExportFormat): { text: string; problems: string[] }
}
