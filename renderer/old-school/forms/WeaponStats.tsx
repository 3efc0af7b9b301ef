import type { ReactElement } from 'react'
import { piercesCover } from '../../../app/old-school/rules/attack'
import { RATINGS } from '../../../app/old-school/rulings'
import type { Weapon } from '../../../app/old-school/schema'
import { Checkbox } from '../../components/Checkbox'
import { optionsOf, Select } from '../../components/Select'
import type { Form } from '../../components/useForm'
import { Implied } from '../../records/Implied'

export function WeaponStats({ form }: { form: Form<Weapon> }): ReactElement {
  const weapon = form.record
  return (
    <>
      <Select label="Rating" width={120} options={optionsOf(RATINGS)} {...form.field('rating')} />
      <div className="fields">
        <Checkbox label="Armor-piercing" {...form.flag('armorPiercing')} />
        <Checkbox label="Blunt" {...form.flag('blunt')} />
      </div>
      <Implied
        parts={[
          piercesCover(weapon) ? 'Ignores cover, unless the armor is heavy' : 'Cover counts against it',
          weapon.blunt && 'does nothing to tires',
        ]}
      />
    </>
  )
}
