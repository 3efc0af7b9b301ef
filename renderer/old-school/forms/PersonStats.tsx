import type { ReactElement } from 'react'
import { dexBonus, dieNeeded, formatNeeds } from '../../../app/old-school/rules/drive-check'
import type { Rulings } from '../../../app/old-school/rulings'
import type { Person, Vehicle } from '../../../app/old-school/schema'
import { signed } from '../../../app/text/words'
import { NumberField } from '../../components'
import type { PersonStatsProps } from '../../records/forms'
import { Implied } from '../../records/Implied'
import { Needs } from './Needs'

export function PersonStats({ form, ride, rulings }: PersonStatsProps<Vehicle, Person, Rulings>): ReactElement {
  const person = form.record
  return (
    <>
      <div className="fields">
        <NumberField label="Dex" width={64} {...form.field('dex')} />
        <NumberField label="Max hp" width={64} {...form.field('maxHp')} />
        <NumberField label="AC" width={64} {...form.field('ac')} />
        <NumberField label="Death save" width={84} {...form.field('deathSave')} />
        <NumberField label="Drive bonus" width={84} {...form.field('driveBonus')} />
        <NumberField label="Attack bonus" width={84} {...form.field('attackBonus')} />
      </div>
      <Implied
        parts={[
          <>
            Dex bonus <b>{signed(dexBonus(person.dex))}</b>
          </>,
          <>
            an easy Drive check needs{' '}
            <b>{formatNeeds(rulings.driveCheck, dieNeeded(rulings, person.dex, person.driveBonus))}</b>
          </>,
          <>
            saves on <b>{person.deathSave}+</b>
          </>,
        ]}
      />
      {ride && <Needs lead={`Driving ${ride.name}`} vehicle={ride} driver={person} rulings={rulings} />}
    </>
  )
}
