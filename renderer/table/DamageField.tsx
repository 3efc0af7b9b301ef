import type { ReactElement } from 'react'
import { diceNotation } from '../../app/dice/notation'
import type { Weapon } from '../../app/encounter/cast'
import { faultsOf } from '../../app/input/parse'
import { TextField } from '../components/TextField'
import { asTyped } from '../components/useDraft'

export function faultInDamage(damage: string): string | undefined {
  const [fault] = faultsOf(diceNotation, damage).values()
  return fault && `Damage ${fault}`
}

/** The dice of a weapon that is made up on an attack's card. */
export function DamageField<W extends Weapon>(props: { weapon: W; onChange: (weapon: W) => void }): ReactElement {
  const change = (damage: string): void => props.onChange({ ...props.weapon, damage })
  return <TextField label="Damage" width={120} validate={faultInDamage} {...asTyped(props.weapon.damage, change)} />
}
