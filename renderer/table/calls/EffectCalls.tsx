import type { ReactElement } from 'react'
import type { Character, Ride } from '../../../app/encounter/cast'
import { effectSchema, formatEffect } from '../../../app/encounter/effects'
import { Section } from '../../components/Section'
import { TextField } from '../../components/TextField'
import { useValues } from '../../components/useValues'
import { EffectFields } from '../StuntFields'
import { CallButton } from './CallButton'

const USUAL = effectSchema.parse({ name: 'Blinded', rounds: 2, modifier: -4 })

/** Gives a lasting effect, or ends one early. */
export function EffectCalls({ subject: { id: target, effects } }: { subject: Ride | Character }): ReactElement {
  const { values: effect, change, field } = useValues(USUAL)
  return (
    <Section title="Lasting effects">
      {effects.map((borne) => (
        <p key={borne.name} className="row">
          {formatEffect(borne)} <CallButton command={{ do: 'relieve', target, name: borne.name }}>End it</CallButton>
        </p>
      ))}
      <div className="fields calls-row">
        <TextField label="Effect" required width={160} {...field('name')} />
        <EffectFields value={effect} onChange={change} />
        <CallButton command={{ do: 'afflict', target, effect }}>Give it</CallButton>
      </div>
    </Section>
  )
}
