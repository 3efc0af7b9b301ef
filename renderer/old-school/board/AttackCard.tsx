import { type ReactElement, useState } from 'react'
import { findById, occupantsOf, rideOf } from '../../../app/encounter/chase'
import { armamentsOf } from '../../../app/encounter/weapons'
import { type CommandTo, commandSchemas } from '../../../app/old-school/commands'
import { attackQuestion } from '../../../app/old-school/rules/attack'
import { soundTires } from '../../../app/old-school/rules/tires'
import { RATINGS } from '../../../app/old-school/rulings'
import { type Car, type Chase, type Person, type Weapon, weaponSchema } from '../../../app/old-school/schema'
import { Checkbox } from '../../components/Checkbox'
import { type Option, optionsOf, Select } from '../../components/Select'
import { useKeys } from '../../components/useKeys'
import { ActionCard } from '../../table/ActionCard'
import { Chooser } from '../../table/Chooser'
import { DamageField } from '../../table/DamageField'
import { ModifierField } from '../../table/ModifierField'
import { useLastAttack } from '../../table/useLastAttack'
import { useWeaponChoice } from '../../table/useWeaponChoice'
import { targetOptions } from './targets'

type Attack = CommandTo<'attack'>

const ANY_WEAPON = weaponSchema.parse({ damage: '1d6' })
const [BODY, TIRE] = ['', ' tire']

function aimOptions(chase: Chase, car: Car): Option<string>[] {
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
  const [chosen, setTarget] = useState(lastRide?.id ?? last?.target)
  const [aimed, setAim] = useState(lastRide ? last.target : last?.aim ? TIRE : BODY)
  const [crossing, setCrossing] = useState(false)
  const [modifier, setModifier] = useState(0)
  useKeys({ x: () => setCrossing(!crossing) })

  const targets = targetOptions(chase, attacker)
  const target = (targets.find(({ value }) => value === chosen) ?? targets[0])?.value
  if (target === undefined) return <ActionCard command={null} verb="Attack" note="There is nobody here to attack." />
  const car = findById(chase.vehicles, target)
  const aims = car ? aimOptions(chase, car) : []
  const aim = aims.some(({ value }) => value === aimed) ? aimed : BODY
  const command: Attack = {
    do: 'attack',
    attacker: attacker.id,
    ...armament,
    target: aim === BODY || aim === TIRE ? target : aim,
    ...(aim === TIRE && { aim: 'tire' }),
    ...(car && crossing && { crossing }),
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
          {car && <Checkbox label="It crosses the line of fire (X)" checked={crossing} onChange={setCrossing} />}
        </span>
      }
    >
      {chooser}
      <Chooser label="Target" shortcut="t" value={target} options={targets} onChange={setTarget} />
      {car && <Chooser label="Aim" shortcut="i" width={104} value={aim} options={aims} onChange={setAim} />}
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
