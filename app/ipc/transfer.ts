import { z } from 'zod'
import { EXPORT_FORMATS, EXPORTS } from '../export/subjects'
import { choicesSchema, ROW_FILTERS } from '../import/choices'
import type { GridPreview, RowPreview } from '../import/preview'
import { id } from '../input/fields'
import { call } from './channel'
import type { AddedEncounter } from './encounter'

const sourceSchema = z.discriminatedUnion('from', [
  z.strictObject({ from: z.literal('chosen-file') }),
  z.strictObject({ from: z.literal('dropped-file'), name: z.string().max(1_000), bytes: z.instanceof(Uint8Array) }),
  z.strictObject({ from: z.literal('paste'), text: z.string() }),
  /** The vehicles and people of the `SharedFile` that was opened last. */
  z.strictObject({ from: z.literal('shared-file') }),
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

/** A file that holds more than vehicles and people. The user says how much of it to take. */
export interface SharedFile {
  name: string
  holds: 'campaign' | 'encounter'
}

export function isExportedCampaign(fileName: string): boolean {
  return /\.motorpool$/i.test(fileName)
}

export interface ImportResult {
  sentence: string
  /** The first record that came in. */
  first: { kind: 'vehicles' | 'people'; id: string } | null
}

/** One import is open at a time. Its rows stay in a worker thread, and the window is sent those that it shows. */
export const transferChannels = {
  /** Null if the user cancels. */
  'import:open': call(sourceSchema).returns<OpenedImport | SharedFile | null>(),
  /** Adds the shared encounter, or opens the shared campaign and answers with null. */
  'import:whole': call(z.void()).returns<AddedEncounter | null>(),
  'import:decode': call(z.string().max(40)).returns<OpenedImport>(),
  'import:plan': call(z.array(choicesSchema)).returns<GridPreview[]>(),
  'import:rows': call(pageSchema).returns<RowPreview[]>(),
  'import:finish': call(z.array(choicesSchema)).returns<ImportResult>(),
  'import:close': call(z.void()).returns(),

  /** These answer with a sentence about the file written, or null if the user cancels. */
  'export:list': call(z.strictObject({ what: z.enum(EXPORTS), format: z.enum(EXPORT_FORMATS) })).returns<
    string | null
  >(),
  'export:vehicle': call(id).returns<string | null>(),
}
