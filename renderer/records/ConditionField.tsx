import type { ReactElement } from 'react'
import type * as z from 'zod'
import type { Wear } from '../../app/rule-set/upkeep'
import { Checkbox } from '../components/Checkbox'
import { NumberField } from '../components/NumberField'
import { type Option, Select } from '../components/Select'
import { faultIn, type Values } from '../components/useForm'

interface ConditionFieldProps {
  label: string
  hideLabel?: boolean
  disabled: boolean
  schema: z.ZodType<Values>
  record: object
  field: string
  value: Wear[string] | undefined
  /** For a field that is a word. */
  options: readonly Option<string>[] | undefined
  saveAsTyped?: boolean
  onChange(value: Wear[string], typing?: string): unknown
}

/** One field of a record's condition: a box, a number or a word. */
export function ConditionField(props: ConditionFieldProps): ReactElement {
  const { schema, record, field, value, options = [], saveAsTyped, onChange, ...look } = props
  if (typeof value === 'boolean') return <Checkbox {...look} checked={value} onChange={onChange} />
  if (typeof value === 'number') {
    const validate = (to: number): string | undefined => faultIn(schema, { ...record, [field]: to })
    return (
      <NumberField
        {...look}
        takesChanges
        saveAsTyped={saveAsTyped}
        width={look.hideLabel ? 64 : 76}
        value={value}
        validate={validate}
        onCommit={onChange}
      />
    )
  }
  // Hit points rule some conditions out.
  const holds = (word: string): boolean => schema.safeParse({ ...record, [field]: word }).data?.[field] === word
  const possible = options.map((option) => ({ ...option, disabled: !holds(option.value) }))
  return <Select {...look} width={140} options={possible} value={String(value)} onChange={onChange} />
}
