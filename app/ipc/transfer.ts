import { z } from 'zod'
import { EXPORT_FORMATS, EXPORTS } from '../export/subjects'
import { choicesSchema, ROW_FILTERS } from '../import/choices'
import type { GridPreview, RowPreview } from '../import/preview'
import { id } from '../input/fields'
import { call } from './channel'

const sourceSchema = z.discriminatedUnion('from', [
  z.strictObject({ from: z.literal('chosen-file') }),
  z.strictObject({ from: z.literal('dropped-file'), name: z.string().max(1_000), bytes: z.instanceof(Uint8Array) }),
  z.strictObject({ from: z.literal('paste'), text: z.string() }),
])
export type ImportSource = z.input<typeof sourceSchema>

const pageSchema = z.strictObject({
  grid: z.int().min(0),
  filter: z.enum(ROW_FILTERS),
  from: z.int().min(0),
  to: z.int().min(0),
})
export type RowPage = z.output<typeof pageSchema>

export interface OpenedImport {
  /** Of the file. */
  name: string
  /** Empty where it was detected; null unless this is a text file. */
  encoding: string | null
  grids: GridPreview[]
}

export interface ImportOutcome {
  sentence: string
  /** The first record that came in. */
  first: { kind: 'vehicles' | 'people'; id: string } | null
}

/** One import is open at a time. Its rows stay in a worker thread, and the window is sent those that it shows. */
export const transferChannels = {
  /** Null if the user cancels. */
  'import:open': call(sourceSchema).returns<OpenedImport | null>(),
  'import:decode': call(z.string().max(40)).returns<OpenedImport>(),
  'import:plan': call(z.array(choicesSchema)).returns<GridPreview[]>(),
  'import:rows': call(pageSchema).returns<RowPreview[]>(),
  'import:finish': call(z.array(choicesSchema)).returns<ImportOutcome>(),
  'import:close': call(z.void()).returns(),

  /** These answer with a sentence about the file written, or null if the user cancels. */
  'export:list': call(z.strictObject({ what: z.enum(EXPORTS), format: z.enum(EXPORT_FORMATS) })).returns<
    string | null
  >(),
  'export:vehicle': call(id).returns<string | null>(),
}
