import './StuntFields.css'
import type { ReactElement } from 'react'
import { type Effect, effectSchema } from '../../app/encounter/effects'
import { SKILLS, type Stakes, type Stunt } from '../../app/encounter/scenario'
import { diceNotation } from '../../app/input/fields'
import { faultsOf } from '../../app/input/parse'
import { Checkbox } from '../components/Checkbox'
import { NumberField, OptionalNumberField } from '../components/NumberField'
import { optionsOf, Select } from '../components/Select'
import { TextField } from '../components/TextField'
import { asTyped } from '../components/useDraft'

interface FieldsProps<T> {
  value: T
  onChange(values: Partial<T>): void
}

/** The check of a player's own stunt or of a complication, and what passing and failing it bring. */
export function StuntFields({ value, onChange }: FieldsProps<Stunt>): ReactElement {
  const stakes = (key: 'success' | 'failure'): FieldsProps<Stakes> => ({
    value: value[key],
    onChange: (values) => onChange({ [key]: { ...value[key], ...values } }),
  })
  return (
    <>
      <div className="fields">
        <TextField label="Name" required width="grow" {...asTyped(value.name, (name) => onChange({ name }))} />
        <Select
          label="Tests"
          width={116}
          options={optionsOf(SKILLS)}
          value={value.skill}
          onChange={(skill) => onChange({ skill })}
        />
        <OptionalNumberField
          label="DC"
          placeholder="Usual"
          min={-100}
          max={100}
          {...asTyped(value.dc ?? undefined, (dc) => onChange({ dc: dc ?? null }))}
        />
        <NumberField
          label="Modifier"
          min={-100}
          max={100}
          {...asTyped(value.modifier, (modifier) => onChange({ modifier }))}
        />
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
  const name = (typed: string): void =>
    onChange({ effect: typed.trim() ? effectSchema.parse({ rounds: 2, modifier: -2, ...effect, name: typed }) : null })
  return (
    <fieldset className="fields stakes-fields">
      <legend className="eyebrow">{label}</legend>
      <Select label="Befalls" width={148} options={BEARERS} value={value.on} onChange={(on) => onChange({ on })} />
      <NumberField
        label="Gains or loses"
        unit="ft"
        min={-5_000}
        max={5_000}
        {...asTyped(value.ground, (ground) => onChange({ ground }))}
      />
      <DiceField label="Damage" value={value.damage} onChange={(damage) => onChange({ damage })} />
      <Checkbox
        label="Loses control"
        checked={value.loseControl}
        onChange={(loseControl) => onChange({ loseControl })}
      />
      <TextField label="Lasting effect" placeholder="None" width="grow" {...asTyped(effect?.name ?? '', name)} />
      {effect && <EffectFields value={effect} onChange={(values) => onChange({ effect: { ...effect, ...values } })} />}
    </fieldset>
  )
}

/** All of a lasting effect but its name. */
export function EffectFields({ value, onChange }: FieldsProps<Effect>): ReactElement {
  return (
    <>
      <NumberField label="Rounds" min={1} max={1_000} {...asTyped(value.rounds, (rounds) => onChange({ rounds }))} />
      <NumberField
        label="To rolls"
        min={-100}
        max={100}
        {...asTyped(value.modifier, (modifier) => onChange({ modifier }))}
      />
      <DiceField label="Each round" value={value.damage} onChange={(damage) => onChange({ damage })} />
    </>
  )
}

function DiceField(props: { label: string; value: string | null; onChange(dice: string | null): void }): ReactElement {
  function validate(dice: string): string | undefined {
    const [fault] = dice.trim() ? faultsOf(diceNotation, dice).values() : []
    return fault && `Damage ${fault}`
  }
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
