import type { ReactElement, ReactNode } from 'react'
import { BLAST_DC, BLAST_FEET } from '../../../app/cyber-pulp/rules/cannon'
import { CRASHING_DIE } from '../../../app/cyber-pulp/rules/hit'
import { WEAPON_CLASSES, type Weapon, type WeaponClass } from '../../../app/cyber-pulp/schema'
import { type Form, optionsOf, Select } from '../../components'
import { Implied } from '../../records/Implied'

const LIGHT = ['Forces a Driver check', `crashes a car on a natural ${CRASHING_DIE}+`, 'does nothing to armor']

const EFFECTS: Record<WeaponClass, string[]> = {
  'small-arms': LIGHT,
  melee: LIGHT,
  explosive: ['Any hit crashes a car', 'harms armor only by a house rule'],
  'high-energy': ['Any hit crashes a vehicle, armored or not'],
  cannon: ['Crashes any vehicle', `${BLAST_FEET} ft blast, halved by a DC ${BLAST_DC} Ref save`, 'only on a tank'],
}

export function WeaponStats({ form, children }: { form: Form<Weapon>; children: ReactNode }): ReactElement {
  const field = form.field('class')
  const allowed = WEAPON_CLASSES.filter((one) => one === field.value || !field.validate(one))
  return (
    <>
      <div className="fields">
        <Select label="Class" width={140} options={optionsOf(allowed)} {...field} />
        {children}
      </div>
      <Implied parts={EFFECTS[form.record.class]} />
    </>
  )
}
