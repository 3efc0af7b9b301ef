import * as z from 'zod'
import { SPEED_UNITS } from '../cells/speed'
import { KINDS } from './grid'

/** For a row that matches a record, `add` makes a copy beside it. */
export const ROW_ACTIONS = ['add', 'update', 'skip'] as const
export type RowAction = (typeof ROW_ACTIONS)[number]

export const ROW_FILTERS = ['all', 'problems', 'changed'] as const
export type RowFilter = (typeof ROW_FILTERS)[number]

const rowChoicesSchema = z.strictObject({
  action: z.enum(ROW_ACTIONS).optional(),
  /** Text typed over the file's, by field. */
  cells: z.record(z.string(), z.string()).optional(),
})
export type RowChoices = z.output<typeof rowChoicesSchema>

/** What the user has said about one grid. Whatever is left out is worked out from the grid. */
export const choicesSchema = z.strictObject({
  kind: z.enum([...KINDS, 'nothing']).optional(),
  /** The columns of each field, by index; none means that the grid lacks the field. */
  columns: z.record(z.string(), z.array(z.int().min(0))).optional(),
  /** For speeds that have no unit in their cell or header. */
  speedUnit: z.enum(SPEED_UNITS).optional(),
  /** Whether `speedUnit` also overrules the header's. */
  insist: z.boolean().optional(),
  /** For every row that differs from the record that it matches. */
  changed: z.enum(ROW_ACTIONS).optional(),
  /** By index. */
  rows: z.record(z.string(), rowChoicesSchema).optional(),
})
export type Choices = z.output<typeof choicesSchema>
