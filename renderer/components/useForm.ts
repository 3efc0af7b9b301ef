import { useMemo, useState } from 'react'
import type * as z from 'zod'
import { faultsOf } from '../../app/input/parse'
import { capitalised } from '../../app/text/words'

export type Values = Record<string, unknown>

/** The props that tie a text field, a number field or a select to one field of a record. */
export interface Binding<T> {
  value: T
  onCommit(value: T, typing?: string): unknown
  onChange(value: T): void
  onDraft(value: T): void
  validate(value: T): string | undefined
  saveAsTyped?: true
}

export interface Form<R> {
  /** The record as it would be with what is being typed, for showing what a value implies. */
  record: R
  field<K extends keyof R & string>(key: K): Binding<R[K]>
  /** The props of a checkbox. */
  flag(key: keyof R & string): { checked: boolean; onChange(checked: boolean): void }
  change(values: Values, typing?: string): Promise<void>
}

interface FormOptions<R> {
  schema: z.ZodType
  save(values: Values, typing?: string): unknown
  /** Whether `save` joins the saves of one spell of typing into one undo step, so that numbers too can be saved as they are typed. */
  saveAsTyped?: true
  /** Adds the fields that must follow a change, as hit points follow their maximum. */
  complete?(record: R, values: Values): Values
  /** Why a change must not be made, though the result would be valid. */
  refusal?(record: R, values: Values): string | undefined
}

function without(values: Values, gone: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => !(key in gone && gone[key] === value)))
}

/** The first thing wrong with a record, as a sentence to show under a field. */
export function faultIn(schema: z.ZodType, record: object): string | undefined {
  const [fault] = faultsOf(schema, record).values()
  return fault && `${capitalised(fault).replace(/\.$/, '')}.`
}

/** Edits one record field by field. The record's own schema says what is valid. */
export function useForm<R extends object>(stored: R, options: FormOptions<R>): Form<R> {
  const [typed, setTyped] = useState<Values>({})
  const [saving, setSaving] = useState<Values>({})
  const { complete } = options
  const current = useMemo(() => ({ ...stored, ...saving }), [stored, saving])
  const record = useMemo(() => ({ ...current, ...(complete?.(current, typed) ?? typed) }), [current, typed, complete])
  const completed = (values: Values): Values => complete?.(current, values) ?? values

  async function change(values: Values, typing?: string): Promise<void> {
    const all = completed(values)
    setTyped((now) => without(now, values))
    setSaving((now) => ({ ...now, ...all }))
    await options.save(values, typing)
    setSaving((now) => without(now, all))
  }

  function field<K extends keyof R & string>(key: K): Binding<R[K]> {
    const commit = (value: R[K], typing?: string): Promise<void> => change({ [key]: value }, typing)
    return {
      value: current[key],
      ...(options.saveAsTyped && { saveAsTyped: true }),
      onCommit: commit,
      onChange: commit,
      onDraft: (value) =>
        setTyped(({ [key]: _, ...others }) => (value === current[key] ? others : { ...others, [key]: value })),
      validate: (value) =>
        options.refusal?.(current, { [key]: value }) ??
        faultIn(options.schema, { ...current, ...completed({ [key]: value }) }),
    }
  }

  return {
    record,
    field,
    change,
    flag: (key) => ({
      checked: current[key] === true,
      onChange: (checked) => change({ [key]: checked }),
    }),
  }
}
