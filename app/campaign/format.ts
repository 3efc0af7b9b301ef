import * as z from 'zod'

/** The version of the files that this Motorpool writes. */
export const FORMAT = 1
export const formatSchema = z.literal(FORMAT)

export type FileKind = 'campaign' | 'encounter' | 'backup'
type Migration = (file: unknown, kind: FileKind) => unknown

/** The first takes a file from format 1 to 2, and so on. Each comes with a fixture of the format that it leaves. */
const MIGRATIONS: readonly Migration[] = []

export function formatOf(file: unknown): number {
  const format = z.object({ format: z.int().min(1) }).safeParse(file).data?.format
  return format ?? FORMAT
}

export function migrated(file: unknown, kind: FileKind): unknown {
  return MIGRATIONS.slice(formatOf(file) - 1).reduce((older, migrate) => migrate(older, kind), file)
}
