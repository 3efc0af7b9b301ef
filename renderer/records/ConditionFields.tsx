import type { ReactElement } from 'react'
import type * as z from 'zod'
import { wearOf } from '../../app/campaign/upkeep/wear'
import type { Subject } from '../../app/encounter/cast'
import { fieldInWords } from '../../app/encounter/wear-fields'
import type { Wear } from '../../app/rule-set/upkeep'
import { useForms, useSystem } from '../campaign/store'
import { useStaging } from '../campaign/system-parts'
import { Checkbox, type Form, faultIn, NumberField, type Option, Section, Select, type Values } from '../components'
import { kindOf } from './kinds'
import { useHolder } from './lookups'

/** A record's condition, to be typed in as it stands. */
export function ConditionFields({ form }: { form: Form<Subject> }): ReactElement {
  const { record } = form
  const { kind, harm, mend } = kindOf(record)
  const [system, forms, staging] = [useSystem(), useForms(), useStaging()]
  const held = useHolder(record.id) !== undefined
  const condition = wearOf(system, record)
  return (
    <Section title="As it stands">
      <div className="fields">
        {forms.wearFields(record).map((field) => (
          <ConditionField
            key={field}
            label={fieldInWords(field)}
            disabled={held}
            schema={system.schemas[kind]}
            record={record}
            field={field}
            value={condition[field]}
            options={staging?.conditionWords[field]}
            saveAsTyped
            onChange={(value, typing) => form.change({ [field]: value }, typing)}
          />
        ))}
      </div>
      <p className="small muted">
        Type +5 or -5 to add or take away. Changes go into the service record; to add a note, use {harm} or {mend}.
      </p>
    </Section>
  )
}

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
  // A condition that does not go with the hit points cannot be chosen.
  const holds = (word: string): boolean => schema.safeParse({ ...record, [field]: word }).data?.[field] === word
  const possible = options.map((option) => ({ ...option, disabled: !holds(option.value) }))
  return <Select {...look} width={140} options={possible} value={String(value)} onChange={onChange} />
}
