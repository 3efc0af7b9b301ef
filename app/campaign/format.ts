import * as z from 'zod'

/** The version of the files that this Motorpool writes. */
export const FORMAT = 2

/** A file of an earlier format is upgraded as it is read, since backups and exports keep their old bytes. */
export const formatSchema = z
  .int({ error: 'must be a whole number' })
  .min(1, { error: 'must be 1 or more' })
  .max(FORMAT, { error: 'is that of a newer Motorpool' })
  .transform((): typeof FORMAT => FORMAT)

export function formatOf(file: unknown): number {
  return z.object({ format: z.int().min(1) }).safeParse(file).data?.format ?? FORMAT
}
