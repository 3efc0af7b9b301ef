import { type ReactElement, useState } from 'react'
import { findById, occupantsOf, rideOf } from '../../../app/encounter/chase'
import { orRefusal } from '../../../app/input/refusal'
import { targetsOf, weaponsFor } from '../../../app/old-school/actions'
import { type CommandTo, commandSchemas } from '../../../app/old-school/commands'
import { refusal } from '../../../app/old-school/refusals'
import { soundTires } from '../../../app/old-school/rules/tires'
import { RATINGS } from '../../../app/old-school/rulings'
import { type Character, type Chase, type Weapon, weaponSchema } from '../../../app/old-school/schema'
import { warnings } from '../../../app/old-school/warnings'
import { Checkbox, fieldsOf, type Option, optionsOf, Select, useKeys } from '../../components'
import { ActionCard } from '../../table/ActionCard'
import { BODY, useLastAttack, useTargetChoice, useWeaponChoice } from '../../table/attack-choices'
import { Chooser, DamageField, ModifierField } from '../../table/card-fields'
import { RiskCard } from '../../table/RiskCard'
import { targetOption } from './targets'

type Attack = CommandTo<'attack'>

const ANY_WEAPON = weaponSchema.parse({ damage: '1d6' })
const TIRE = ' tire'

function aimOptions(chase: Chase, attacker: Character, target: string): Option<string>[] {
  const car = findById(chase.vehicles, target)
  if (!car) return []
  const living = occupantsOf(chase, car).filter((one) => one !== attacker && one.condition !== 'dead')
  return [
    { value: BODY, label: 'Vehicle' },
    ...(soundTires(car) > 0 ? [{ value: TIRE, label: 'A tire' }] : []),
    ...living.map(({ id, name }) => ({ value: id, label: id === car.driver ? `${name} (driver)` : name })),
  ]
}

interface AttackCardProps {
  chase: Chase
  attacker: Character
  /** What Enter offers, if that is an attack. */
  usual: Attack | undefined
  /** The likeliest attack that the rules have nothing against. */
  likeliest: Attack | undefined
  /** Whether the card's own key takes the action. */
  keyActs: boolean
}

export function AttackCard({ chase, attacker, usual, likeliest, keyActs }: AttackCardProps): ReactElement {
  const targets = targetsOf(chase, attacker).map(({ id }) => targetOption(chase, attacker.id, id))
  const last = useLastAttack(commandSchemas.attack, attacker.id)
  const opening = usual ?? (last && isStillSound(chase, last) ? last : (likeliest ?? last))
  const { armament, chooser, other, setOther } = useWeaponChoice(weaponsFor(chase, attacker), opening, ANY_WEAPON)
  const isListed = targets.some(({ value }) => value === opening?.target)
  const choice = useTargetChoice({
    targets,
    aimsAt: (target) => aimOptions(chase, attacker, target),
    part: TIRE,
    usual:
      opening && !isListed
        ? { target: rideOf(chase, opening.target)?.id, aim: opening.target }
        : { target: opening?.target, aim: opening?.aim ? TIRE : BODY },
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
  return (
    <RiskCard
      command={command}
      verb="Attack"
      shortcut={keyActs ? 'a' : undefined}
      note={aimField && <Checkbox label="It crosses the line of fire (X)" checked={crossing} onChange={setCrossing} />}
    >
      {chooser}
      <Chooser shortcut="t" {...targetField} />
      {aimField && <Chooser shortcut="i" width={104} {...aimField} />}
      <ModifierField value={modifier} onChange={setModifier} />
      {other && <OtherWeapon weapon={other} onChange={setOther} />}
    </RiskCard>
  )
}

function isStillSound(chase: Chase, attack: Attack): boolean {
  return orRefusal(() => refusal(chase, attack) ?? warnings(chase, attack)[0]) === undefined
}

function OtherWeapon({ weapon, onChange }: { weapon: Weapon; onChange: (weapon: Weapon) => void }): ReactElement {
  const { field, flag } = fieldsOf(weapon, (values) => onChange({ ...weapon, ...values }))
  return (
    <>
      <DamageField weapon={weapon} onChange={onChange} />
      <Select label="Rating" width={112} options={optionsOf(RATINGS)} {...field('rating')} />
      <Checkbox label="Armor-piercing" {...flag('armorPiercing')} />
      <Checkbox label="Blunt" {...flag('blunt')} />
    </>
  )
}
