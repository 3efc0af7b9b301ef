import type { ReactElement } from 'react'
import { type Effect, effectSchema } from '../../app/encounter/effects'
import { SKILLS, type Stakes, type Stunt } from '../../app/encounter/scenario'
import {
  asTyped,
  Checkbox,
  fieldsOf,
  MODIFIER,
  NumberField,
  OptionalNumberField,
  optionsOf,
  Select,
  TextField,
} from '../components'
import { faultInDamage } from './card-fields'

interface FieldsProps<T> {
  value: T
  onChange(values: Partial<T>): void
}

/** The check of a player's own stunt or of a complication, and what passing and failing it bring. */
export function StuntFields({ value, onChange }: FieldsProps<Stunt>): ReactElement {
  const { field } = fieldsOf(value, onChange)
  const stakes = (key: 'success' | 'failure'): FieldsProps<Stakes> => ({
    value: value[key],
    onChange: (values) => onChange({ [key]: { ...value[key], ...values } }),
  })
  return (
    <>
      <div className="fields">
        <TextField label="Name" required width="grow" {...field('name')} />
        <Select label="Tests" width={116} options={optionsOf(SKILLS)} {...field('skill')} />
        <OptionalNumberField
          label="DC"
          placeholder="Usual"
          {...MODIFIER}
          {...asTyped(value.dc ?? undefined, (dc) => onChange({ dc: dc ?? null }))}
        />
        <NumberField label="Modifier" {...MODIFIER} {...field('modifier')} />
      </div>
      <StakesFields label="On a success" {...stakes('success')} />
      <StakesFields label="On a failure" {...stakes('failure')} />
    </>
  )
}

const BEARERS = [
  { value: 'vehicle', label: 'Their vehicle' },
  { value: 'person', label: 'They themselves' },
  { value: 'target', label: 'The target' },
] as const

function StakesFields({ label, value, onChange }: FieldsProps<Stakes> & { label: string }): ReactElement {
  const { effect } = value
  const { field, flag } = fieldsOf(value, onChange)
  const name = (typed: string): void =>
    onChange({ effect: typed.trim() ? effectSchema.parse({ rounds: 2, modifier: -2, ...effect, name: typed }) : null })
  return (
    <fieldset className="fields">
      <legend className="eyebrow">{label}</legend>
      <Select label="Befalls" width={148} options={BEARERS} {...field('on')} />
      <NumberField label="Gains or loses" unit="ft" min={-5_000} max={5_000} {...field('ground')} />
      <DiceField label="Damage" {...field('damage')} />
      <Checkbox label="Loses control" {...flag('loseControl')} />
      <TextField label="Lasting effect" placeholder="None" width="grow" {...asTyped(effect?.name ?? '', name)} />
      {effect && <EffectFields value={effect} onChange={(values) => onChange({ effect: { ...effect, ...values } })} />}
    </fieldset>
  )
}

/** All of a lasting effect but its name. */
export function EffectFields({ value, onChange }: FieldsProps<Effect>): ReactElement {
  const { field } = fieldsOf(value, onChange)
  return (
    <>
      <NumberField label="Rounds" min={1} max={1_000} {...field('rounds')} />
      <NumberField label="To rolls" {...MODIFIER} {...field('modifier')} />
      <DiceField label="Each round" {...field('damage')} />
    </>
  )
}

function DiceField(props: { label: string; value: string | null; onChange(dice: string | null): void }): ReactElement {
  const validate = (dice: string): string | undefined => (dice.trim() ? faultInDamage(dice) : undefined)
  const change = (dice: string): void => props.onChange(dice.trim() || null)
  return (
    <TextField
      label={props.label}
      placeholder="No dice"
      width={92}
      validate={validate}
      {...asTyped(props.value ?? '', change)}
    />
  )
}
