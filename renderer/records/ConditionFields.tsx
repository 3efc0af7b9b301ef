import type { ReactElement } from 'react'
import { wearOf } from '../../app/campaign/upkeep/wear'
import type { Subject } from '../../app/encounter/cast'
import { fieldInWords } from '../../app/encounter/wear-fields'
import { useForms, useSystem } from '../campaign/store'
import { useStaging } from '../campaign/system-parts'
import { Section } from '../components/Section'
import type { Form } from '../components/useForm'
import { ConditionField } from './ConditionField'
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
            options={staging?.endings[field]}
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
