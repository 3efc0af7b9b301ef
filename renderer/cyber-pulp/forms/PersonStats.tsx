import type { ReactElement } from 'react'
import { dieNeeded, formatNeeds } from '../../../app/cyber-pulp/rules/check'
import { CRASH_SAVE_DC, riderSaveDc } from '../../../app/cyber-pulp/rules/crash'
import { DETECTION_DC } from '../../../app/cyber-pulp/rules/evade'
import { cannonSkillOf, horsemanshipOf, movingAc } from '../../../app/cyber-pulp/rules/skill'
import type { Rulings } from '../../../app/cyber-pulp/rulings'
import { type Person, TRAININGS, type Vehicle } from '../../../app/cyber-pulp/schema'
import { figure, signed } from '../../../app/text/words'
import { Checkbox, NumberField, optionsOf, Select } from '../../components'
import type { PersonStatsProps } from '../../records/forms'
import { Implied } from '../../records/Implied'
import { DriverNeeds } from './DriverNeeds'

export function PersonStats({ form, ride, rulings }: PersonStatsProps<Vehicle, Person, Rulings>): ReactElement {
  const person = form.record
  const needs = (bonus: number, dc: number): ReactElement => <b>{formatNeeds(dieNeeded({ bonus, dc }))}</b>
  return (
    <>
      <div className="fields">
        <NumberField label="Driver skill" width={76} {...form.field('driverSkill')} />
        <Select label="Training" width={132} options={optionsOf(TRAININGS)} {...form.field('training')} />
        <NumberField label="Detection" width={68} {...form.field('detection')} />
        <NumberField label="Attack bonus" width={84} {...form.field('attackBonus')} />
      </div>
      <Implied
        parts={[
          <>
            Gives a moving vehicle AC <b>{figure(movingAc(person, 'car'))}</b>
          </>,
          <>finds a hidden quarry on {needs(person.detection, DETECTION_DC)}</>,
        ]}
      />
      {ride?.driver === person.id && <DriverNeeds lead={`In ${ride.name}`} kind={ride.kind} driver={person} />}
      <div className="fields">
        <NumberField label="Max hp" width={64} {...form.field('maxHp')} />
        <NumberField label="AC" width={56} {...form.field('ac')} />
        <NumberField label="Fort" width={56} {...form.field('fort')} />
        <NumberField label="Ref" width={56} {...form.field('ref')} />
        <NumberField label="XP" takesChanges width={64} {...form.field('xp')} />
      </div>
      <Implied
        parts={[
          <>Survives a crash on {needs(person.fort, CRASH_SAVE_DC)}</>,
          <>a fall from the saddle on {needs(person.fort, riderSaveDc(person))}</>,
          person.xp >= rulings.xpToSurvive
            ? `or for ${figure(rulings.xpToSurvive)} XP`
            : 'too little XP to cheat death',
        ]}
      />
      <div className="fields">
        <NumberField label="Dex bonus" width={72} {...form.field('dexBonus')} />
        <NumberField label="Wis bonus" width={72} {...form.field('wisBonus')} />
        <NumberField label="Int bonus" width={72} {...form.field('intBonus')} />
      </div>
      <div className="fields">
        <Checkbox label="Horsemanship" {...form.flag('horsemanship')} />
        <Checkbox label="Cannon training" {...form.flag('cannonTraining')} />
        <Checkbox label="Helmet" {...form.flag('helmet')} />
      </div>
      <Implied
        parts={[
          <>
            On a horse, skill <b>{signed(horsemanshipOf(person))}</b> and AC <b>{figure(movingAc(person, 'horse'))}</b>
          </>,
          person.cannonTraining ? (
            <>
              cannon skill <b>{signed(cannonSkillOf(person))}</b>
            </>
          ) : (
            'cannot fire a cannon'
          ),
        ]}
      />
    </>
  )
}
