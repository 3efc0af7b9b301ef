import { type ReactElement, useState } from 'react'
import { findById, occupantsOf, rideOf } from '../../../app/encounter/chase'
import { armamentsOf } from '../../../app/encounter/weapons'
import { type CommandTo, commandSchemas } from '../../../app/old-school/commands'
import { attackQuestion } from '../../../app/old-school/rules/attack'
import { soundTires } from '../../../app/old-school/rules/tires'
import { RATINGS } from '../../../app/old-school/rulings'
import { type Chase, type Person, type Weapon, weaponSchema } from '../../../app/old-school/schema'
import { Checkbox } from '../../components/Checkbox'
import { type Option, optionsOf, Select } from '../../components/Select'
import { useKeys } from '../../components/useKeys'
import { ActionCard } from '../../table/ActionCard'
import { Chooser } from '../../table/Chooser'
import { DamageField } from '../../table/DamageField'
import { ModifierField } from '../../table/ModifierField'
import { useLastAttack } from '../../table/useLastAttack'
import { BODY, useTargetChoice } from '../../table/useTargetChoice'
import { useWeaponChoice } from '../../table/useWeaponChoice'
import { targetOptions } from './targets'

type Attack = CommandTo<'attack'>

const ANY_WEAPON = weaponSchema.parse({ damage: '1d6' })
const TIRE = ' tire'

function aimOptions(chase: Chase, target: string): Option<string>[] {
  const car = findById(chase.vehicles, target)
  if (!car) return []
  const living = occupantsOf(chase, car).filter(({ condition }) => condition !== 'dead')
  return [
    { value: BODY, label: 'Vehicle' },
    ...(soundTires(car) > 0 ? [{ value: TIRE, label: 'A tire' }] : []),
    ...living.map(({ id, name }) => ({ value: id, label: id === car.driver ? `${name} (driver)` : name })),
  ]
}

export function AttackCard({ chase, attacker }: { chase: Chase; attacker: Person }): ReactElement {
  const last = useLastAttack(commandSchemas.attack, attacker.id)
  const { armament, chooser, other, setOther } = useWeaponChoice(armamentsOf(chase, attacker), last, ANY_WEAPON)
  const lastRide = last && rideOf(chase, last.target)
  const choice = useTargetChoice({
    targets: targetOptions(chase, attacker),
    aimsAt: (target) => aimOptions(chase, target),
    part: TIRE,
    usual: lastRide
      ? { target: lastRide.id, aim: last.target }
      : { target: last?.target, aim: last?.aim ? TIRE : BODY },
  })
  const [crossing, setCrossing] = useState(false)
  const [modifier, setModifier] = useState(0)
  useKeys({ x: () => setCrossing(!crossing) })

  if (!choice) return <ActionCard command={null} verb="Attack" note="There is nobody here to attack." />
  const { target, isAtPart, targetField, aimField } = choice
  const command: Attack = {
    do: 'attack',
    attacker: attacker.id,
    ...armament,
    target,
    ...(isAtPart && { aim: 'tire' }),
    ...(aimField && crossing && { crossing }),
    ...(modifier !== 0 && { modifier }),
  }
  const { needs, stakes } = attackQuestion(chase, command)
  return (
    <ActionCard
      command={command}
      verb="Attack"
      shortcut="a"
      note={
        <span className="row">
          <span>
            Needs <b>{needs}</b>. {stakes}
          </span>
          {aimField && <Checkbox label="It crosses the line of fire (X)" checked={crossing} onChange={setCrossing} />}
        </span>
      }
    >
      {chooser}
      <Chooser shortcut="t" {...targetField} />
      {aimField && <Chooser shortcut="i" width={104} {...aimField} />}
      <ModifierField value={modifier} onChange={setModifier} />
      {other && <OtherWeapon weapon={other} onChange={setOther} />}
    </ActionCard>
  )
}

function OtherWeapon({ weapon, onChange }: { weapon: Weapon; onChange: (weapon: Weapon) => void }): ReactElement {
  return (
    <>
      <DamageField weapon={weapon} onChange={onChange} />
      <Select
        label="Rating"
        width={112}
        value={weapon.rating}
        options={optionsOf(RATINGS)}
        onChange={(rating) => onChange({ ...weapon, rating })}
      />
      <Checkbox
        label="Armor-piercing"
        checked={weapon.armorPiercing}
        onChange={(armorPiercing) => onChange({ ...weapon, armorPiercing })}
      />
      <Checkbox label="Blunt" checked={weapon.blunt} onChange={(blunt) => onChange({ ...weapon, blunt })} />
    </>
  )
}
