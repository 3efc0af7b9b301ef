import * as z from 'zod'
import { id, listOf, name, notes, oneOf, values, whole } from '../input/fields'
import { LIMITS } from '../input/limits'
import { costSchema, gameDate, moneySchema, paymentSchema } from './campaign'
import { pastImportSchema } from './imports'
import { presetSchema } from './presets'

const RECORD_LISTS = ['vehicles', 'people', 'crews'] as const
export type RecordList = (typeof RECORD_LISTS)[number]

const list = oneOf(RECORD_LISTS)
/** Records are checked by their system's schema when the edit is applied, so that a fault gets its sentence. */
const record = z.custom<object>((value) => typeof value === 'object' && value !== null)
const records = z.array(record).default([])

/** Names one spell of typing in a field. Edits in a row that share it are one undo. */
export const typing = id.optional()

/** The window chooses the id of anything new, so that it can show that thing once the edit is saved. */
export const editSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('add'), list, record }),
  z.strictObject({ type: z.literal('patch'), list, id, values, typing }),
  /** The copy seats nobody and has no past. */
  z.strictObject({ type: z.literal('duplicate'), list, id, newId: id }),
  z.strictObject({ type: z.literal('delete'), list, id }),
  z.strictObject({ type: z.literal('restore'), list, id }),
  /** Adds whole records, or replaces those with the same ids, as one undo. */
  z.strictObject({
    type: z.literal('put'),
    label: z.string(),
    vehicles: records,
    people: records,
    crews: records,
    imports: z.array(pastImportSchema).default([]),
  }),
  /** Takes them out of any other vehicle. A gunner mans the weapon with that id. */
  z.strictObject({
    type: z.literal('seat'),
    person: id,
    vehicle: id.nullable(),
    as: oneOf(['driver', 'passenger']).default('passenger'),
    weapon: z.string().optional(),
  }),
  /** In place of those who were aboard. */
  z.strictObject({ type: z.literal('seatCrew'), crew: id, vehicle: id }),
  z.strictObject({ type: z.literal('saveTemplate'), id, kind: oneOf(['vehicle', 'person', 'weapon']), record }),
  z.strictObject({ type: z.literal('deleteTemplate'), id }),
  z.strictObject({ type: z.literal('savePreset'), preset: presetSchema }),
  z.strictObject({ type: z.literal('deletePreset'), id }),
  /** `remedy` is the key of one that the system offers to each subject. A die that is not in `rolls` is rolled. */
  z.strictObject({
    type: z.literal('repair'),
    subjects: listOf(id),
    remedy: z.string(),
    amount: whole(1, LIMITS.hp).optional(),
    rolls: z.record(z.string(), z.number()).default({}),
    note: notes,
    /** Without one, each subject's is at the campaign's prices. */
    cost: costSchema.optional(),
    /** Without one, the subject's own crew pays. */
    paidBy: id.nullable().optional(),
    date: gameDate.optional(),
  }),
  /** Carries out the whole of their bill. */
  z.strictObject({ type: z.literal('mendAll'), subjects: listOf(id), paidBy: id.nullable() }),
  /** Corrects what a repair or an upgrade cost. */
  z.strictObject({ type: z.literal('setCost'), id, cost: costSchema, paidBy: id.nullable(), note: notes }),
  /** Adds it, or corrects the one with this id. */
  paymentSchema.omit({ sequence: true }).extend({ type: z.literal('pay') }),
  z.strictObject({ type: z.literal('deletePayment'), id }),
  /** Null hides money, and keeps the ledger for when it is used again. */
  z.strictObject({ type: z.literal('setMoney'), money: moneySchema.nullable(), typing }),
  z.strictObject({ type: z.literal('setCampaign'), name: name.optional(), date: gameDate.optional(), typing }),
  /** Only those that change, so that two quick changes cannot undo each other. */
  z.strictObject({ type: z.literal('setRulings'), rulings: values }),
])

/** One undoable change to campaign.json. */
export type Edit = z.input<typeof editSchema>
export type CheckedEdit = z.output<typeof editSchema>
export type EditTo<Type extends CheckedEdit['type']> = Extract<CheckedEdit, { type: Type }>
