import type { ReactElement } from 'react'
import type * as z from 'zod'
import type { Person, Weapon } from '../../app/encounter/cast'
import { edit } from '../campaign/edit'
import {
  type Binding,
  Button,
  Dialog,
  NumberField,
  OptionalNumberField,
  optionsNamed,
  Select,
  TextField,
  useForm,
  type Values,
} from '../components'
import type { Forms } from './forms'

interface WeaponDialogProps {
  weapon: Weapon
  schema: z.ZodType
  forms: Forms
  /** Those who could man it, for a mounted weapon. */
  gunners?: Person[]
  onChange: (values: Values, typing?: string) => unknown
  onRemove: () => void
  onClose: () => void
}

/** A record says "none" with null, and a field with undefined. */
function optional(field: Binding<number | null>): Omit<Binding<number | undefined>, 'onChange'> {
  return {
    value: field.value ?? undefined,
    onCommit: (value) => field.onCommit(value ?? null),
    onDraft: (value) => field.onDraft(value ?? null),
    validate: (value) => field.validate(value ?? null),
  }
}

/** Saves as it goes, like the page behind it. */
export function WeaponDialog(props: WeaponDialogProps): ReactElement {
  const { forms, gunners, onClose } = props
  const form = useForm(props.weapon, { schema: props.schema, save: props.onChange })
  const weapon = form.record
  const burns = form.field('burns')
  const template = { type: 'saveTemplate', kind: 'weapon', record: weapon } as const
  const saveTemplate = (): unknown =>
    edit({ ...template, id: crypto.randomUUID() }, `${weapon.name} is now offered under Add a weapon`)
  return (
    <Dialog
      title={weapon.name}
      onClose={onClose}
      verb="Done"
      actions={
        <>
          <Button onClick={props.onRemove}>Remove</Button>
          <Button className="pull" onClick={saveTemplate}>
            Save as a template
          </Button>
        </>
      }
    >
      <div className="fields">
        <TextField label="Name" width="grow" required {...form.field('name')} />
        <TextField label="Damage" width={130} saveAsTyped={false} {...form.field('damage')} />
        <NumberField label="Attack bonus" width={84} {...form.field('attackBonus')} />
      </div>
      <div className="fields">
        <OptionalNumberField label="Range" unit="ft" placeholder="Any" {...optional(form.field('range'))} />
        <OptionalNumberField
          label="Shots"
          width={96}
          placeholder="No limit"
          min={Math.max(1, props.weapon.fired)}
          {...optional(form.field('shots'))}
        />
        {weapon.shots !== null && <NumberField label="Fired" max={weapon.shots} {...form.field('fired')} />}
        {gunners && (
          <Select
            label="Gunner"
            width="grow"
            value={weapon.gunner ?? ''}
            options={[{ value: '', label: 'Anyone aboard' }, ...optionsNamed(gunners)]}
            onChange={(gunner) => form.change({ gunner: gunner || null })}
          />
        )}
      </div>
      <forms.WeaponStats form={form}>
        <TextField
          label="Burns for"
          width={110}
          placeholder="No fire"
          saveAsTyped={false}
          value={burns.value ?? ''}
          validate={(dice) => burns.validate(dice || null)}
          onCommit={(dice) => burns.onCommit(dice || null)}
        />
      </forms.WeaponStats>
    </Dialog>
  )
}
