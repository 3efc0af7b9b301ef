import { type ReactElement, useState } from 'react'
import { LIMITS } from '../../../app/input/limits'
import { Checkbox } from '../../components/Checkbox'
import { NumberField } from '../../components/NumberField'
import { asTyped } from '../../components/useDraft'
import { CallButton } from './CallButton'

/** Damage or healing by the game master's call. `mayCrash` is for a vehicle whose occupants can share its damage. */
export function HarmOrHeal({ target, mayCrash }: { target: string; mayCrash?: boolean }): ReactElement {
  const [amount, setAmount] = useState(1)
  const [crash, setCrash] = useState(false)
  return (
    <div className="fields calls-row">
      <NumberField label="Amount" min={1} max={LIMITS.hp} {...asTyped(amount, setAmount)} />
      <CallButton command={{ do: 'damage', target, amount, ...(crash && { crash }) }}>Damage</CallButton>
      <CallButton command={{ do: 'heal', target, amount }}>{mayCrash ? 'Mend' : 'Heal'}</CallButton>
      {mayCrash && <Checkbox label="Those aboard share the damage" checked={crash} onChange={setCrash} />}
    </div>
  )
}
