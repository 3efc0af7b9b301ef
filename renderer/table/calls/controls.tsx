import { type ReactElement, type ReactNode, useState } from 'react'
import * as z from 'zod'
import { withHpInRange } from '../../../app/campaign/records'
import type { Person, Vehicle } from '../../../app/encounter/cast'
import { isVehicle } from '../../../app/encounter/chase'
import type { Command } from '../../../app/encounter/context'
import { refusalOf } from '../../../app/encounter/step'
import { LIMITS } from '../../../app/input/limits'
import { asTyped, Button, Checkbox, type Form, NumberField, useForm } from '../../components'
import { useTable } from '../context'
import { SINGLE_CLICKS } from '../focus'

/** A form whose every change is the game master's `set`. */
export function useSetting<S extends Vehicle | Person>(subject: S): Form<S> {
  const { system, chase, attempt } = useTable()
  const alone = (member: unknown): object => ({
    ...chase,
    vehicles: [],
    people: [],
    [isVehicle(subject) ? 'vehicles' : 'people']: [member],
  })
  const schema = z.preprocess(alone, system.schemas.chase)
  return useForm<S>(subject, {
    schema,
    complete: withHpInRange,
    save: (values) => attempt({ do: 'set', subject: subject.id, values: withHpInRange(subject, values) }),
  })
}

/** Makes one call. While that is not allowed the button is greyed, and pressing it says why. */
export function CallButton<K extends Command>(props: { command: K; children: ReactNode }): ReactElement {
  const { command, children } = props
  const { system, chase, attempt } = useTable()
  const refusal = refusalOf(system, chase, command)
  return (
    <Button
      aria-disabled={refusal !== null}
      title={refusal ?? undefined}
      {...SINGLE_CLICKS}
      onClick={() => attempt(command)}
    >
      {children}
    </Button>
  )
}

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
