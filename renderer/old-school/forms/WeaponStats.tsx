import type { ReactElement, ReactNode } from 'react'
import { BURNING_ROUNDS } from '../../../app/encounter/effects'
import { piercesCover } from '../../../app/old-school/rules/attack'
import { DROP_MODIFIER, DROPPED_NAMES } from '../../../app/old-school/rules/drop'
import { RATINGS } from '../../../app/old-school/rulings'
import { DROPPED, type Dropped, type Weapon } from '../../../app/old-school/schema'
import { signed } from '../../../app/text/words'
import { Checkbox, type Form, type Option, optionsOf, Select } from '../../components'
import { Implied } from '../../records/Implied'

const DROPS: Option<Dropped | ''>[] = [
  { value: '', label: 'Nothing' },
  ...DROPPED.map((value) => ({ value, label: DROPPED_NAMES[value] })),
]

export function WeaponStats({ form, children }: { form: Form<Weapon>; children: ReactNode }): ReactElement {
  const weapon = form.record
  const asFired = [
    piercesCover(weapon) ? 'Ignores cover, unless the armor is heavy' : 'Cover counts against it',
    weapon.blunt && 'does nothing to tires',
    weapon.burns !== null && `sets a fire of ${weapon.burns} for ${BURNING_ROUNDS} rounds`,
  ]
  return (
    <>
      <div className="fields">
        <Select label="Rating" width={120} options={optionsOf(RATINGS)} {...form.field('rating')} />
        {children}
        <Select
          label="Drops"
          width={120}
          options={DROPS}
          value={weapon.drops ?? ''}
          onChange={(drops) => form.change({ drops: drops || null })}
        />
      </div>
      <div className="fields">
        <Checkbox label="Armor-piercing" {...form.flag('armorPiercing')} />
        <Checkbox label="Blunt" {...form.flag('blunt')} />
      </div>
      <Implied
        parts={
          weapon.drops ? [`Is never fired: it lays a hazard at ${signed(DROP_MODIFIER)} behind the vehicle`] : asFired
        }
      />
    </>
  )
}
